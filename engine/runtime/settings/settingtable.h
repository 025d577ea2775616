#pragma once

#include <tickwork/loopsettings.h>

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace tickwork {

/// One field of LoopSettings, declared once. Its option, its control and its saved value all derive from this.
struct Setting {
    enum class Control { Toggle, Choice, Free };
    /// Where its control is: at the top of the settings, under "More settings", or in the stress test.
    enum class Place { Front, Folded, Stress };

    QString name;
    QString label;
    QString valueName;
    QString summary; ///< For `--help`, with the range.
    QString help;    ///< For the tooltip.
    Control control = Control::Free;
    QStringList choices{};
    QStringList choiceNames{}; ///< What a Choice shows for each of its choices.
    Place place = Place::Front;
    void (*read)(const QString& text, LoopSettings& settings) = nullptr; ///< Throws UsageError.
    QString (*write)(const LoopSettings& settings) = nullptr;

    bool isSaved() const { return place != Place::Stress; }
};

class SettingTable {
    Q_DECLARE_TR_FUNCTIONS(SettingTable)

public:
    static const std::vector<Setting>& all();
    static const Setting& named(QAnyStringView name);
    /// Throws UsageError.
    static void readOne(const QString& name, const QString& text, LoopSettings& settings);
    /// Such as "ups=60 vsync=off". What the line leaves out has its default. Throws UsageError.
    static LoopSettings readLine(const QString& line);
    /// All the settings that are saved.
    static QString writeLine(const LoopSettings& settings);
    /// Each value moved to the nearest one in its range.
    static LoopSettings inRange(LoopSettings settings);

private:
    static std::vector<Setting> declare();
};

} // namespace tickwork
