#include "exhibits.h"

#include "manualwindow.h"
#include "stepdemo.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace tickwork {

namespace {

/// Code in the largest letters that show all its lines, or else in the smallest that can be read.
class FittedCode : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        for (int pixels = std::max(width() / 46, 9); pixels >= 9; --pixels) {
            code.setPixelSize(pixels);
            if ((QFontMetrics(code).lineSpacing() + 1) * blockCount() + 12 <= height())
                break;
        }
        setFont(code);
        QPlainTextEdit::resizeEvent(event);
    }
};

} // namespace

Exhibits::Exhibits()
{
    // It takes its room from the view, and never makes the window grow.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(new StepDemo);
    addWidget(makeListing());
    hide();
}

void Exhibits::present(GuideStep::Exhibit exhibit)
{
    setCurrentIndex(exhibit == GuideStep::Exhibit::WholeLoop ? 1 : 0);
    setHidden(exhibit == GuideStep::Exhibit::None);
}

QWidget* Exhibits::makeListing()
{
    auto* listing = new FittedCode(ManualWindow::textOf("docs/examples/gameloop.h").trimmed());
    listing->setAccessibleName(tr("The whole loop"));
    listing->setReadOnly(true);
    listing->setTabChangesFocus(true);
    listing->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* copy = new QPushButton(tr("Copy"));
    copy->setObjectName("copy-loop");
    connect(copy, &QPushButton::clicked, listing,
            [listing] { QGuiApplication::clipboard()->setText(listing->toPlainText() + '\n'); });
    (new QVBoxLayout(listing))->addWidget(copy, 0, Qt::AlignTop | Qt::AlignRight);
    return listing;
}

} // namespace tickwork
