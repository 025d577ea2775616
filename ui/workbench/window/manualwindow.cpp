#include "manualwindow.h"

#include "sizes.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QRegularExpression>
#include <QResource>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolBar>

/// Outside the namespace, as Qt requires. It keeps the manual from being dropped out of a static library.
static void initTickworkManual()
{
    Q_INIT_RESOURCE(tickwork_manual);
}

namespace tickwork {

ManualWindow::ManualWindow(QWidget* parent) : QTextBrowser(parent)
{
    initTickworkManual();
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual - Tickwork"));
    setAccessibleName(tr("Manual"));
    resize(QSize(860, 720).boundedTo(roomOnScreen(*this)));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);

    auto* bar = new QToolBar(this);
    bar->addAction(tr("Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    bar->addAction(tr("Contents"), this, &QTextBrowser::home);
    bar->adjustSize();
    setViewportMargins(0, bar->height(), 0, 0);
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);

    document()->setDocumentMargin(16);
    //: The manual's first page: README.ja.md in Japanese.
    setSource(QUrl("qrc:/tickwork/" + tr("README.md")));
}

QString ManualWindow::textOf(const QString& path)
{
    initTickworkManual();
    return QString::fromUtf8(QResource(":/tickwork/" + path).uncompressedData());
}

QVariant ManualWindow::loadResource(int type, const QUrl& name)
{
    QVariant data = QTextBrowser::loadResource(type, name);
    if (type == QTextDocument::ImageResource) {
        const QImage picture = QImage::fromData(data.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), width() - 60), Qt::SmoothTransformation);
    }
    return name.path().contains(QRegularExpression("[.](cpp|h|java|qml)$")) ? "```\n" + data.toByteArray() + "```\n"
                                                                            : data;
}

void ManualWindow::follow(const QUrl& link)
{
    const QUrl target = source().resolved(link);
    setSource(target, QTextDocument::MarkdownResource);
    // Qt makes no anchors of Markdown's headings.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QString anchor = block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
        if (block.blockFormat().headingLevel() > 0 && anchor == target.fragment())
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace tickwork
