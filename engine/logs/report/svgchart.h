#pragma once

#include "chartcontent.h"
#include "markup.h"

namespace tickwork {

/// A chart and its legend, for a web page. Its size does not grow with the number of samples.
Markup svgChart(const ChartContent& content, const QString& name);

} // namespace tickwork
