#include "hardware.h"

#include "timeunit.h"

namespace tickwork {

std::optional<Hardware::Part> Hardware::partNamed(const QString& name)
{
    static const std::map<QString, Part> parts{{"cpu", Cpu},
                                               {"processor", Cpu},
                                               {"gpu", Gpu},
                                               {"ram", Memory},
                                               {"systemram", Memory},
                                               {"motherboard", Motherboard},
                                               {"os", System},
                                               {"kernel", Kernel},
                                               {"driver", Driver},
                                               {"basedriverversion", Driver},
                                               {"gpudriverversion", Driver},
                                               {"driverpackage", Driver},
                                               {"resolution", Resolution},
                                               {"resolutioninfo", Resolution}};
    // OCAT's "GPU #" is how many there are.
    const auto found = name.contains('#') ? parts.end() : parts.find(ColumnName(name).plain);
    return found == parts.end() ? std::nullopt : std::optional(found->second);
}

QString Hardware::label(Part part)
{
    return QStringList{tr("CPU"),    tr("GPU"),    tr("Memory"), tr("Motherboard"),
                       tr("System"), tr("Kernel"), tr("Driver"), tr("Resolution")}
        .at(part);
}

const char* Hardware::jsonKey(Part part)
{
    return std::array{"cpu", "gpu", "memory", "motherboard", "os", "kernel", "driver", "resolution"}.at(part);
}

void Hardware::note(const QString& name, const QString& value)
{
    const std::optional<Part> part = partNamed(name);
    const QString text = value.simplified().left(200);
    if (part && !text.isEmpty() && text != "NA")
        m_parts.try_emplace(*part, text);
}

} // namespace tickwork
