#include "chart.h"

#include "askforfile.h"
#include "pictures.h"

#include <QAction>

namespace tickwork {

Chart::Chart(const QString& name, int lines) : Instrument(name), m_lines(lines)
{
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto addSave = [this](const char* name, const QString& text, bool asSlide) {
        addAction(text, this, [this, asSlide] {
            const QImage shown = asSlide ? slide() : picture();
            askAndSave(*this, tr("Save the chart"), "chart.png", tr("PNG pictures (*.png)"),
                       [&](const QString& path) { savePicture(path, shown); });
        })->setObjectName(name);
    };
    addSave("save-picture", tr("Save as a picture…"), false);
    addSave("save-slide", tr("Save as a slide, 1920x1080…"), true);
}

} // namespace tickwork
