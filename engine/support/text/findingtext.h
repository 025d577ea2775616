#pragma once

#include "findings.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tickwork {

/// A finding in plain words: the evidence, and what to try. It names no cause that frame times cannot show.
class FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    /// Places are given in seconds from the trace's time zero.
    static QString of(const Finding& finding);
    /// Such as "Severe: Hitches".
    static QString title(const Finding& finding);
    /// A sentence.
    static QString costOf(PresentMode mode);
    /// The rate, the place and the limit of a slow stretch, as part of a sentence.
    static QString ofStretch(const Finding& stretch);
    static QJsonArray json(const std::vector<Finding>& findings);

private:
    static QString heading(const Finding& finding);
    static QString ofHitches(const Finding& finding);
    static QString ofJudder(const Finding& finding);
    static QString ofPresentMode(const Finding& finding);
};

} // namespace tickwork
