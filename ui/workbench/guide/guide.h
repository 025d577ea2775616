#pragma once

#include "guidesteps.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;

namespace tickwork {

class DockLayout;
class Exhibits;
class LiveFeed;
class SavedSettings;
class RunController;
class ViewPresenter;

/// A short course on the live loop. Its first page changes nothing. Each step sets the loop up, and leaving puts back
/// all that the user had.
class Guide : public QWidget {
    Q_OBJECT

public:
    Guide(RunController& run, SavedSettings& saved, ViewPresenter& presenter, LiveFeed& feed, DockLayout& layout,
          Exhibits& exhibits);

    bool isInStep() const { return m_step > 0; }
    /// Makes its buttons the next stops of Tab after this widget.
    void followInTabOrder(QWidget& previous);

    /// To the next step or, after the last, out of the guide.
    void advance();
    /// Back to the first page, and to the user's own run and settings.
    void leave();
    /// Closes the docks that a step has opened, and brings back those that it has set aside.
    void restoreDocks();

Q_SIGNALS:
    /// The id of the lesson that goes with the present step; empty if there is none.
    void lessonChanged(const QString& id);
    void labWanted();
    /// The GUI thread is about to be blocked for a second.
    void blocking();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Before {
        Split split;
        int chartHeight;
    };

    void goTo(int step);
    void setUp(const GuideStep& step);
    void showPage();

    RunController& m_run;
    SavedSettings& m_saved;
    ViewPresenter& m_presenter;
    LiveFeed& m_feed;
    DockLayout& m_layout;
    Exhibits& m_exhibits;
    std::vector<GuideStep> m_steps = GuideSteps::all();
    /// From 1; 0 is the first page.
    int m_step = 0;
    std::optional<Before> m_before;
    QStringList m_opened;

    QLabel* m_text;
    QButtonGroup* m_numbers;
    QPushButton* m_block;
    QPushButton* m_lab;
    QPushButton* m_leave;
    QPushButton* m_next;
};

} // namespace tickwork
