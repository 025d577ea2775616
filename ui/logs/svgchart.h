#pragma once

#include "markup.h"
#include "serieschart.h"

namespace tickwork {

/// A chart and its legend, for a web page. Its size does not grow with the number of samples.
Markup svgChart(const SeriesChart::Content& content, const QString& name);

} // namespace tickwork
