#pragma once

#include "instrument.h"

namespace tickwork {

/// A table of named figures whose size does not depend on the figures.
class Readout : public Instrument {
    Q_OBJECT

public:
    struct Row {
        QString label;
        QString value{};
        QString help{};
        bool isHeading = false;
        QString otherValue{}; ///< A second column, to compare with.
    };

    /// `rows` is asked at each drawing; room is kept for `rowCount`.
    Readout(const QString& name, int rowCount, std::function<std::vector<Row>()> rows);

    /// As last drawn.
    Row row(const QString& label) const;
    QSize sizeHint() const override;

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;

private:
    int rowHeight() const;

    int m_rowCount;
    std::function<std::vector<Row>()> m_source;
    std::vector<Row> m_rows;
};

} // namespace tickwork
