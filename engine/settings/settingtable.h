#pragma once

#include <tickwork/loopsettings.h>

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace tickwork {

/// One field of LoopSettings, declared once. Its option, its control and its saved value all derive from this.
struct Setting {
    enum class Control { Toggle, Choice, Free };

    QString name;
    QString label;
    QString valueName;
    QString summary; ///< For `--help`, with the range.
    QString help;    ///< For the tooltip.
    Control control = Control::Free;
    QStringList choices{};
    QStringList oneClick{};
    /// An experiment's load: it has its own dock, and is not saved.
    bool isLoad = false;

    void (*read)(const QString& text, LoopSettings& settings) = nullptr; ///< Throws UsageError.
    QString (*write)(const LoopSettings& settings) = nullptr;
};

class SettingTable {
    Q_DECLARE_TR_FUNCTIONS(SettingTable)

public:
    static const std::vector<Setting>& all();
    static const Setting& named(const QString& name);
    /// Each value moved to the nearest one in its range.
    static LoopSettings inRange(LoopSettings settings);

private:
    static std::vector<Setting> declare();
};

} // namespace tickwork
