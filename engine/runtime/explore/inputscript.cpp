#include "inputscript.h"

#include "overloaded.h"
#include "recordingreader.h"
#include "recordingwriter.h"
#include "values.h"

namespace tickwork {

namespace {

QString placeText(glm::vec2 place)
{
    return QStringLiteral("(%1, %2)").arg(place.x, 0, 'g', 3).arg(place.y, 0, 'g', 3);
}

/// A release has no words of its own, since its press tells of it.
QString keyInWords(const InputScript& script, std::size_t index, KeyEvent key)
{
    const auto isRelease = [&](const InputScript::Step& step) {
        const auto* other = std::get_if<KeyEvent>(std::get_if<Event>(&step.what));
        return other && other->key == key.key && !other->down;
    };
    const auto release =
        std::find_if(script.steps.begin() + static_cast<std::ptrdiff_t>(index), script.steps.end(), isRelease);
    const std::int64_t first = script.steps[index].tick;
    const std::int64_t last = release == script.steps.end() ? script.length : release->tick - 1;
    const QString name = QString::fromStdString(std::string(keyName(key.key)));
    if (!key.down)
        return {};
    return last > first ? InputScript::tr("hold %1 from tick %2 to %3").arg(name).arg(first).arg(last)
                        : InputScript::tr("press %1 at tick %2").arg(name).arg(first);
}

QString eventInWords(const InputScript& script, std::size_t index, const Event& event)
{
    const QString tick = QString::number(script.steps[index].tick);
    const auto setting = [&](const QString& name, const QString& value) {
        return InputScript::tr("set %1 to %2 at tick %3").arg(name, value, tick);
    };
    return std::visit(
        Overloaded{
            [&](const KeyEvent& key) { return keyInWords(script, index, key); },
            [&](const PointerEvent& move) {
                return InputScript::tr("move the pointer to %1 at tick %2").arg(placeText(move.position), tick);
            },
            [&](const Click& click) {
                return InputScript::tr("click on %1 at tick %2").arg(placeText(click.position), tick);
            },
            [&](const WheelEvent& wheel) {
                return InputScript::tr("turn the wheel by %1 at tick %2").arg(QString::number(wheel.notches), tick);
            },
            [&](const TextEvent& typed) {
                return InputScript::tr("type \"%1\" at tick %2").arg(QString::fromStdString(typed.text).left(60), tick);
            },
            [&](const AxisEvent& move) {
                const QStringList axes{"LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"};
                return setting(axes.at(static_cast<int>(move.axis)), QString::number(move.value, 'g', 3));
            },
            [&](const ParameterEvent& edit) {
                return setting(QString::fromStdString(script.game->parameters.at(edit.index).name),
                               edit.value.file ? QString::fromStdString(edit.value.file->path)
                                               : Values::text(edit.value.number));
            },
            [&](const RateEvent& change) { return setting("UPS", Values::text(change.rate)); },
            [&](const AspectEvent& shape) {
                return setting(InputScript::tr("the view's aspect ratio"), QString::number(shape.aspect, 'g', 3));
            },
            [&](const KeyLabels&) { return InputScript::tr("change the keyboard's layout at tick %1").arg(tick); }},
        event);
}

} // namespace

InputScript InputScript::of(const std::shared_ptr<Recording>& recording)
{
    RecordingReader reader(recording);
    InputScript script{recording->game(), recording->start(), {}, reader.length(), recording->files().otherFolder()};
    for (std::int64_t tick = 1; tick <= reader.length() + 1; ++tick) {
        reader.visitMessages(tick - 1, 0, [&](const OwnedMessage& message) {
            script.steps.push_back({tick, message});
            script.length = std::max(script.length, tick);
        });
        reader.visitEvents(tick, [&](const Event& event) { script.steps.push_back({tick, event}); });
    }
    return script;
}

std::shared_ptr<Recording> InputScript::record() const
{
    auto recording = std::make_shared<Recording>(game, start);
    recording->setFromFile(true);
    recording->files().setOtherFolder(otherFolder);
    RecordingWriter writer(recording);
    std::vector<StampedEvent> events;
    auto step = steps.begin();
    for (std::int64_t tick = 1; tick <= length; ++tick) {
        for (events.clear(); step != steps.end() && step->tick == tick; ++step) {
            std::visit(Overloaded{[&](const Event& event) { events.emplace_back(WallTime{}, event); },
                                  [&](const OwnedMessage& message) { writer.addMessage(message); }},
                       step->what);
        }
        writer.beginTick(tick, events);
        writer.endTick();
    }
    recording->seal(Recording::Urgency::Now);
    return recording;
}

void InputScript::append(std::span<const GeneratedInput* const> path, std::int64_t tick)
{
    for (const GeneratedInput* input : path)
        steps.push_back({input->tick, input->what(*game)});
    endAt(tick);
}

void InputScript::endAt(std::int64_t tick)
{
    length = tick;
    std::erase_if(steps, [tick](const Step& step) { return step.tick > tick; });
}

QStringList InputScript::inWords() const
{
    QStringList lines;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (const auto* message = std::get_if<OwnedMessage>(&steps[i].what))
            lines << tr("send \"%1\" before tick %2")
                         .arg(QString::fromStdString(message->name), QString::number(steps[i].tick));
        else
            lines << eventInWords(*this, i, std::get<Event>(steps[i].what));
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace tickwork
