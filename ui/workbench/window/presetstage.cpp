#include "presetstage.h"

#include "runcontroller.h"
#include "values.h"
#include "viewpresenter.h"

namespace tickwork {

namespace {

QString asWord(const std::string& name)
{
    return SavedSettings::asWord(QString::fromStdString(name));
}

QStringList writeStage(const GameEngine& engine, Split split)
{
    std::map<QString, double> values;
    for (const Parameter& parameter : engine.game().parameters) {
        const QString name = QString::fromStdString(parameter.name);
        if (const std::optional<double> value = engine.parameter(name);
            value && parameter.kind != Parameter::Kind::Action)
            values[name] = *value;
    }
    QStringList words = SavedSettings::stageOf(engine.game(), values);
    words.insert(1, "split=" + Look::nameOf(split));
    return words;
}

void readStage(const QStringList& words, RunController& run, ViewPresenter& presenter)
{
    QMap<QString, QString> values;
    for (const QString& word : words)
        values[word.section('=', 0, 0).trimmed()] = word.section('=', 1).trimmed();
    const QString id = values.value("game", asWord(run.engine().game().id));
    const std::vector<GameInfo>& games = run.games();
    const auto game =
        std::find_if(games.begin(), games.end(), [&](const GameInfo& each) { return asWord(each.id) == id; });
    if (game == games.end())
        throw UsageError(PresetMenu::tr("this program has no game \"%1\"").arg(id));
    const Split split = Look::splitNamed(values.value("split", "none"));
    std::map<QString, double> numbers;
    for (const Parameter& parameter : game->parameters) {
        if (const QString key = "param." + asWord(parameter.name); values.contains(key))
            numbers[QString::fromStdString(parameter.name)] = Values::parameter(values[key], parameter);
    }
    run.switchGame(*game, numbers);
    presenter.setSplit(split);
}

} // namespace

PresetMenu::Stage presetStageOf(RunController& run, ViewPresenter& presenter)
{
    return {[&] { return writeStage(run.engine(), presenter.split()); },
            [&](const QStringList& words) { readStage(words, run, presenter); }};
}

} // namespace tickwork
