#include "parameterstore.h"

#include "parameterfile.h"
#include "parametervalues.h"

#include <QFileInfo>

namespace tickwork {

void ParameterStore::reset(const std::vector<Parameter>& declared)
{
    m_loads.clear();
    m_declared = declared;
    m_values = initialValues(declared);
}

std::optional<std::size_t> ParameterStore::indexOf(const QString& name, bool isFile) const
{
    return findParameter(m_declared, name.toStdString(), isFile);
}

void ParameterStore::set(std::size_t index, const ParameterValue& value)
{
    const bool differs = std::exchange(m_values[index], value) != value;
    // Even a value that looks unchanged is sent, since a seek that is under way may have changed the game's.
    Q_EMIT edited({index, value});
    if (differs)
        Q_EMIT changed();
}

void ParameterStore::adopt(const std::vector<ParameterValue>& values)
{
    if (std::exchange(m_values, values) != values)
        Q_EMIT changed();
}

std::optional<ParameterEvent> ParameterStore::editOf(const QString& name, double value) const
{
    const auto index = indexOf(name, false);
    return index ? std::optional(ParameterEvent{*index, {nearestAllowed(m_declared[*index], value)}}) : std::nullopt;
}

bool ParameterStore::setNumber(const QString& name, double value)
{
    const std::optional<ParameterEvent> edit = editOf(name, value);
    if (edit)
        set(edit->index, edit->value);
    return edit.has_value();
}

std::optional<double> ParameterStore::number(const QString& name) const
{
    const auto index = indexOf(name, false);
    return index ? std::optional(m_values[*index].number) : std::nullopt;
}

void ParameterStore::setFile(const QString& name, const std::shared_ptr<const LoadedFile>& file)
{
    const std::size_t index = indexOf(name, true).value();
    m_loads.erase(index);
    set(index, {.file = file});
    for (const std::string& text : file->result.warnings)
        Q_EMIT warning(QString::fromStdString(text));
}

bool ParameterStore::loadFile(const QString& name, const QString& path)
{
    const auto found = indexOf(name, true);
    if (!found)
        return false;
    const std::size_t index = *found;
    m_loads[index].path = path;
    m_loads[index].watcher.emplace(
        loadParameterFileInBackground(m_declared[index], path),
        [this, name](const std::shared_ptr<const LoadedFile>& file) { setFile(name, file); },
        [this, index](const QString& message) {
            m_loads.erase(index);
            Q_EMIT changed();
            Q_EMIT loadFailed(message);
        });
    Q_EMIT changed();
    return true;
}

std::map<QString, QString> ParameterStore::loading() const
{
    std::map<QString, QString> paths;
    for (const auto& [index, load] : m_loads)
        paths[QString::fromStdString(m_declared[index].name)] = load.path;
    return paths;
}

void ParameterStore::loadDefaults()
{
    for (std::size_t i = 0; i < m_declared.size(); ++i) {
        if (!m_declared[i].defaultPath.empty() && !m_values[i].file && !m_loads.contains(i))
            loadFile(QString::fromStdString(m_declared[i].name), QFileInfo(m_declared[i].defaultPath).filePath());
    }
}

} // namespace tickwork
