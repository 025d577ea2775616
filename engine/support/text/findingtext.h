#pragma once

#include "findings.h"
#include "framefigures.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tickwork {

/// A finding in plain words: the evidence, and what to try. It names no cause that frame times cannot show.
class FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    /// Places are given in seconds from the trace's time zero.
    static QString of(const Finding& finding);
    static QString heading(const Finding& finding);
    static QString severity(const Finding& finding);
    /// For frames with no finding. It says why any stutters among them are none.
    static QString none(const FrameFigures& figures);
    static QJsonArray json(const std::vector<Finding>& findings);
};

} // namespace tickwork
