#include "helpdialogs.h"

#include "glformat.h"
#include "sizes.h"

#include <QAction>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMessageBox>
#include <QOffscreenSurface>
#include <QOpenGLFunctions>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tickwork {

void HelpDialogs::showKeys(QWidget& window)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Keys"));
    list->setHeaderLabels({tr("Key"), tr("What it does")});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto addRow = [list](const QString& keys, const QString& effect) {
        list->addTopLevelItem(new QTreeWidgetItem({keys, effect}));
    };
    addRow(tr("Drag, or Ctrl+arrows"), tr("Orbit the view"));
    addRow(tr("Wheel, or Ctrl+Page Up and Down"), tr("Zoom the view"));
    addRow(tr("Escape, in the view"), tr("Leave full screen. Under --no-docks, close the window"));
    for (const QAction* action : window.actions()) {
        if (!action->shortcut().isEmpty())
            addRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }

    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys - Tickwork"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(QSize(520, 600).boundedTo(roomOnScreen(window)));
    dialog->open();
}

void HelpDialogs::showAbout(QWidget& window, const QString& displayReport)
{
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("About Tickwork"),
        tr("Tickwork %1, on Qt %2\n\nA fixed-timestep game loop that you can see, tune and embed. It "
           "grows from chapter 2 of \"3D Game Development with LWJGL 3\" by Antonio Hernández Bejarano.")
            .arg(TICKWORK_VERSION, qVersion()),
        QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window.windowIcon().pixmap(64));
    QPushButton* copy = box->addButton(tr("&Copy display details"), QMessageBox::ActionRole);
    copy->setObjectName("copy-details");
    copy->setToolTip(tr("For a report of a fault: the system, Qt, the driver, the screen, and how vsync was judged"));
    QObject::connect(copy, &QPushButton::clicked, box,
                     [displayReport] { QGuiApplication::clipboard()->setText(displayReport); });
    box->open();
}

QString HelpDialogs::displayReport(const QWidget& view, ViewKind kind, const LoopSettings& settings,
                                   const VsyncStatus& vsync)
{
    QOffscreenSurface surface;
    surface.setFormat(drawingFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(drawingFormat());
    QStringList driver;
    for (const GLenum name : {GL_VENDOR, GL_RENDERER, GL_VERSION}) {
        if ((context.isValid() || context.create()) && context.makeCurrent(&surface))
            driver << reinterpret_cast<const char*>(context.functions()->glGetString(name));
    }
    const auto nameIn = [](auto value, const QStringList& names) { return names.at(static_cast<int>(value)); };
    const QScreen& screen = *view.screen();
    QString report;
    QTextStream(&report) << "Tickwork: " TICKWORK_VERSION ", " << nameOf(kind)
                         << " view\nSystem: " << QSysInfo::prettyProductName() << ", " << QSysInfo::kernelVersion()
                         << ", " << QSysInfo::currentCpuArchitecture() << ", desktop "
                         << qEnvironmentVariable("XDG_CURRENT_DESKTOP", "not known") << "\nQt: " << qVersion()
                         << ", on " << QGuiApplication::platformName()
                         << (vsync.hasXCompositor ? ", with a compositor" : "") << "\nDriver: " << driver.join(", ")
                         << "\nScreen: " << screen.size().width() << 'x' << screen.size().height() << ", scale "
                         << screen.devicePixelRatio() << ", " << screen.refreshRate() << " Hz"
                         << "\nVsync: " << (settings.vsync ? "on" : "off") << "; control: "
                         << nameIn(vsync.control, {"live", "unavailable", "fixed at the start",
                                                   "held by another window", "set by the host", "no swap"})
                         << "; frames: "
                         << nameIn(vsync.display, {"are not set to wait", "may wait, which is not known",
                                                   "wait for the display", "do not wait"})
                         << "; times from: "
                         << nameIn(vsync.shownTimes, {"the swap", "the driver", "the compositor", "the desktop"})
                         << '\n';
    return report;
}

} // namespace tickwork
