#include "chart.h"

#include "askforfile.h"
#include "pictures.h"

#include <QAction>

namespace tickwork {

Chart::Chart(const QString& name, int lines) : Instrument(name), m_lines(lines)
{
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* save = addAction(tr("Save as a picture…"));
    save->setObjectName("save-picture");
    connect(save, &QAction::triggered, this, [this] {
        const QImage shown = picture();
        askAndSave(*this, tr("Save the chart"), "chart.png", tr("PNG pictures (*.png)"),
                   [&](const QString& path) { savePicture(path, shown); });
    });
}

} // namespace tickwork
