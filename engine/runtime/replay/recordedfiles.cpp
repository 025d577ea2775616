#include "recordedfiles.h"

#include "parameterfile.h"
#include "usererror.h"

#include <QDir>

#include <set>

namespace tickwork {

void RecordedFiles::note(std::int64_t tick, const std::shared_ptr<const LoadedFile>& file)
{
    m_state.with([&](auto& state) { state.loads.push_back({tick, {file->path, file->hash}}); });
    if (file->result.content.has_value() && !findInMemory(*file))
        remember(file);
}

void RecordedFiles::remember(const std::shared_ptr<const LoadedFile>& file)
{
    const auto state = m_state.lock();
    std::erase_if(state->known, [](const auto& each) { return each.expired(); });
    state->known.push_back(file);
    if (state->keptBytes + file->size <= mostKeptBytes) {
        state->keptBytes += file->size;
        state->kept.push_back(file);
    }
}

void RecordedFiles::dropAfter(std::int64_t tick)
{
    const auto state = m_state.lock();
    while (!state->loads.empty() && state->loads.back().tick > tick)
        state->loads.pop_back();
}

std::shared_ptr<const LoadedFile> RecordedFiles::findInMemory(const LoadedFile& recorded)
{
    const auto state = m_state.lock();
    for (const std::weak_ptr<const LoadedFile>& known : state->known) {
        if (auto file = known.lock(); file && file->hash == recorded.hash && file->path == recorded.path)
            return file;
    }
    return nullptr;
}

QString RecordedFiles::findOnDisk(const LoadedFile& recorded)
{
    QString path = QString::fromStdString(recorded.path);
    const QString folder = otherFolder();
    const QString beside = QDir(folder).filePath(QString(path).replace('\\', '/').section('/', -1));
    if (!folder.isEmpty() && !QFileInfo::exists(path) && QFileInfo::exists(beside))
        path = beside;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw UserError(
            tr("the file %1, which the game had loaded, is missing; put it there or beside the replay").arg(path));
    if (hashFile(file) != recorded.hash)
        throw UserError(tr("the file %1 has changed since it was recorded").arg(path));
    return path;
}

void RecordedFiles::checkAfter(std::int64_t tick)
{
    std::set<std::pair<std::string, std::uint64_t>> checked;
    for (const Load& load : m_state.copy().loads) {
        if (load.tick > tick && checked.emplace(load.name.path, load.name.hash).second && !findInMemory(load.name))
            findOnDisk(load.name);
    }
}

std::shared_ptr<const LoadedFile> RecordedFiles::resolve(const Parameter& parameter, const LoadedFile& recorded)
{
    if (auto file = findInMemory(recorded))
        return file;
    LoadedFile loaded = *loadParameterFileInBackground(parameter, findOnDisk(recorded)).result();
    loaded.path = recorded.path;
    auto file = std::make_shared<const LoadedFile>(std::move(loaded));
    remember(file);
    return file;
}

} // namespace tickwork
