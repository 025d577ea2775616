#include "chart.h"

#include "pictures.h"
#include "savedialog.h"

#include <QAction>

namespace tickwork {

Chart::Chart(const QString& name, int lines) : Instrument(name), m_lines(lines)
{
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Save as a picture…")), &QAction::triggered, this, [this] {
        const QImage shown = picture();
        askAndSave(*this, tr("Save the chart"), "chart.png", tr("PNG pictures (*.png)"),
                   [&](const QString& path) { savePicture(path, shown); });
    });
}

} // namespace tickwork
