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
    /// For frames with no finding. It says why any long frames among them are none.
    static QString none(std::span<const Frame> frames);
    static QJsonArray json(const std::vector<Finding>& findings);
};

} // namespace tickwork
