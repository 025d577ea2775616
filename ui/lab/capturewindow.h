#pragma once

#include "capture.h"
#include "findings.h"
#include "framefigures.h"
#include "lessons.h"
#include "serieschart.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace tickwork {

class Histogram;

/// Shows a capture, or a copy of the live run: its graph, figures and findings, for any range of its time.
class CaptureWindow : public QWidget {
    Q_OBJECT

public:
    explicit CaptureWindow(QWidget* parent);

    enum class Role { Main, Overlay };
    /// Reads it in the background, and then shows this window. Trouble becomes `failed`.
    void open(const QString& path, Role role);
    void showCapture(Capture capture, const QString& name, Role role);

Q_SIGNALS:
    void whatIf(const tickwork::Lesson& lesson);
    void failed(const QString& message);
    void outdated();

private:
    struct Shown {
        Capture capture;
        QString name;
        std::size_t stream = 0;
        std::shared_ptr<Series> frames{};
        std::shared_ptr<Series> displayed{};
        FrameFigures figures{};

        const Trace& trace() const { return capture.streams.at(stream).trace; }
        void buildSeries();
    };

    QLayout* makeControls();
    QWidget* makeFigures();
    SeriesChart::Content chartContent() const;
    static std::span<const Frame> framesIn(const Shown& shown, Range range);
    void listFindings();
    void showStream();
    void selectAll();
    void select(Range range);
    void showFinding(int row);

    std::optional<Shown> m_main;
    std::optional<Shown> m_overlay;
    Range m_range;
    /// One for each row of the list.
    std::vector<std::optional<Finding>> m_findings;
    std::shared_ptr<Series> m_stutters;

    QComboBox* m_streams;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
    QPushButton* m_compare;
    QLabel* m_summary;
    QListWidget* m_findingList;
    Histogram* m_histogram;
};

} // namespace tickwork
