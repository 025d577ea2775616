#pragma once

#include <QCoreApplication>

#include <map>

namespace tickwork {

/// The machine that a log names, in the log's own words.
class Hardware {
    Q_DECLARE_TR_FUNCTIONS(Hardware)

public:
    enum Part { Cpu, Gpu, Memory, Motherboard, System, Kernel, Driver, Resolution };

    /// The part that some tool means by this name.
    static std::optional<Part> partNamed(const QString& name);
    static QString label(Part part);
    static const char* jsonKey(Part part);

    /// Keeps the first value for each part, and ignores names that are no part's.
    void note(const QString& name, const QString& value);
    const std::map<Part, QString>& parts() const { return m_parts; }

private:
    std::map<Part, QString> m_parts;
};

} // namespace tickwork
