#include "exhibits.h"

#include "manualwindow.h"
#include "spiraldemo.h"
#include "stepdemo.h"
#include "vsyncdemo.h"

#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace tickwork {

namespace {

/// A program in the largest letters, up to the usual size, in which its loop fits.
class Listing : public QPlainTextEdit {
protected:
    void resizeEvent(QResizeEvent* event) override
    {
        constexpr int linesOfLoop = 24;
        QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        for (int pixels = QFontInfo(parentWidget()->font()).pixelSize(); pixels >= 9; --pixels) {
            code.setPixelSize(pixels);
            if ((QFontMetrics(code).lineSpacing() + 1) * linesOfLoop <= height())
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
    // In the order of GuideStep::Exhibit.
    addWidget(new StepDemo);
    addWidget(new VsyncDemo);
    addWidget(new SpiralDemo);
    addWidget(makeListing());
    hide();
}

void Exhibits::present(std::optional<GuideStep::Exhibit> exhibit)
{
    if (exhibit)
        setCurrentIndex(static_cast<int>(*exhibit));
    setVisible(exhibit.has_value());
}

QWidget* Exhibits::makeListing()
{
    auto* listing = new Listing;
    listing->setObjectName("loop-listing");
    listing->setAccessibleName(tr("The whole loop"));
    listing->setReadOnly(true);
    listing->setTabChangesFocus(true);
    listing->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto* language = new QComboBox;
    language->setObjectName("loop-language");
    language->setAccessibleName(tr("Programming language"));
    connect(language, &QComboBox::currentIndexChanged, listing, [listing, language] {
        const QString text = ManualWindow::textOf(language->currentData().toString());
        listing->setPlainText(text);
        // It opens at the loop itself.
        listing->verticalScrollBar()->setValue(static_cast<int>(text.left(text.indexOf("void gameLoop")).count('\n')));
    });
    language->addItem("C++", "docs/loop/gameloop.cpp");
    language->addItem("Java", "docs/loop/GameLoop.java");
    auto* copy = new QPushButton(tr("Copy"));
    copy->setObjectName("copy-loop");
    connect(copy, &QPushButton::clicked, listing,
            [listing] { QGuiApplication::clipboard()->setText(listing->toPlainText()); });

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addWidget(listing, 0, 0, 3, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnMinimumWidth(1, copy->sizeHint().width() + 20);
    grid->addWidget(language, 0, 1, Qt::AlignLeft);
    grid->addWidget(copy, 1, 1, Qt::AlignLeft);
    return page;
}

} // namespace tickwork
