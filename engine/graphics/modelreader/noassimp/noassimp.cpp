// In place of assimp/, in a build without that library.
#include "modeldata.h"

namespace tickwork {

ModelData ModelData::read(const QString& /*path*/, const Progress& /*progress*/)
{
    refuse(tr("this copy of Tickwork was built without Assimp, which it needs to read models"));
}

} // namespace tickwork
