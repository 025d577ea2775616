// GameEngine by name, as QML sees it.
#include "enginecontrol.h"
#include "settingtable.h"
#include "values.h"

#include <tickwork/gameengine.h>

namespace tickwork {

namespace {

QString nameOfKey(Key key)
{
    const std::string_view name = keyName(key);
    return QString::fromUtf8(name.data(), std::ssize(name));
}

} // namespace

QVariantMap GameEngine::watchedByName() const
{
    QVariantMap values;
    for (const WatchedValue& value : ValueLabels::labelled(d->m_meter.watched())) {
        if (const QString name = QString::fromStdString(value.name); !values.contains(name))
            values[name] = value.value;
    }
    return values;
}

QVariantMap GameEngine::statsByName() const
{
    const LoopStats now = stats();
    QVariantMap figures{
        {"ticks", qint64{now.ticks}},           {"frames", qint64{now.frames}},  {"ups", now.ups}, {"fps", now.fps},
        {"vsyncEffective", now.vsyncEffective}, {"ticksInStep", now.ticksInStep}};
    const std::pair<const char*, std::optional<Nanos>> times[]{
        {"tickTime", now.tickTime}, {"frameTime", now.frameTime}, {"simulated", now.simulated}, {"owed", now.owed},
        {"lost", now.lost},         {"running", now.running},     {"aligned", now.aligned}};
    for (const auto& [name, time] : times) {
        if (time)
            figures[name] = toMs(*time);
    }
    if (now.blend)
        figures["blend"] = *now.blend;
    return figures;
}

QVariantMap GameEngine::parametersByName() const
{
    QVariantMap values;
    for (std::size_t i = 0; i < game().parameters.size(); ++i) {
        const Parameter& declared = game().parameters[i];
        const ParameterValue& value = d->m_parameters.values()[i];
        const QString name = QString::fromStdString(declared.name);
        if (declared.kind == Parameter::Kind::File)
            values[name] = value.file ? QString::fromStdString(value.file->path) : QString();
        else if (declared.kind == Parameter::Kind::Toggle)
            values[name] = value.number != 0;
        else if (declared.kind != Parameter::Kind::Action)
            values[name] = value.number;
    }
    return values;
}

QVariantMap GameEngine::settingsByName() const
{
    QVariantMap values;
    for (const Setting& setting : SettingTable::all()) {
        const QString text = setting.write(settings());
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (setting.control == Setting::Control::Toggle)
            values[setting.name] = Values::toggle(text);
        else
            values[setting.name] = isNumber ? QVariant(number) : QVariant(text);
    }
    return values;
}

bool GameEngine::setSetting(const QString& name, const QVariant& value)
{
    bool isSet = true;
    try {
        LoopSettings changed = settings();
        SettingTable::readOne(name, value.toString(), changed);
        d->setSettings(changed);
    } catch (const UsageError& error) {
        d->warn(error.message());
        isSet = false;
    }
    d->finishCall();
    return isSet;
}

QStringList GameEngine::namesOfHeldKeys() const
{
    QStringList names;
    for (const Key key : allKeys()) {
        if (d->m_keys[static_cast<std::size_t>(key)])
            names << nameOfKey(key);
    }
    return names;
}

bool GameEngine::setKeyNamed(const QString& name, bool down)
{
    for (const Key key : allKeys()) {
        if (name.compare(nameOfKey(key), Qt::CaseInsensitive) == 0) {
            setKey(key, down);
            return true;
        }
    }
    d->warn(tr("No key is named \"%1\".").arg(name.left(60)));
    return false;
}

} // namespace tickwork
