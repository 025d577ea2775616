#pragma once

#include "framerows.h"
#include "instrument.h"

namespace tickwork {

/// A table of named figures whose size does not depend on the figures.
class Readout : public Instrument {
    Q_OBJECT

public:
    /// `rows` is asked at each drawing; room is kept for `rowCount`.
    Readout(const QString& name, int rowCount, std::function<std::vector<FigureRow>()> rows);

    /// As last drawn.
    FigureRow row(const QString& label) const;
    QSize sizeHint() const override;

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    virtual void drawRow(QPainter& painter, const FigureRow& row, const QRect& box) const;
    virtual QRect boxOf(int row) const;

    int rowCount() const { return m_rowCount; }

private:
    int m_rowCount;
    std::function<std::vector<FigureRow>()> m_source;
    std::vector<FigureRow> m_rows;
};

/// A few figures side by side, large. A row's other value is the small print under it.
class Tiles : public Readout {
    Q_OBJECT

public:
    using Readout::Readout;

protected:
    void drawRow(QPainter& painter, const FigureRow& row, const QRect& box) const override;
    QRect boxOf(int row) const override;
};

} // namespace tickwork
