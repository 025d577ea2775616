#pragma once

#include "instrument.h"

namespace tickwork {

/// An instrument whose context menu saves it as a picture.
class Chart : public Instrument {
    Q_OBJECT

public:
    /// `lines` is its least height, in lines of text.
    Chart(const QString& name, int lines);

    QSize minimumSizeHint() const override { return {160, fontMetrics().height() * m_lines}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    int m_lines;
};

} // namespace tickwork
