#pragma once

#include "language.h"
#include "settingtable.h"
#include "values.h"

#include <tickwork/gameengine.h>

#include <QCommandLineParser>

namespace tickwork {

class Recording;

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2, NoVerdict = 3 };

/// How the program was called.
struct Invocation {
    int& argc;
    char** argv;
    std::vector<GameInfo> games;
    /// These three are the program's WorkbenchOptions.
    LoopSettings defaults{};
    std::function<void(GameEngine&)> prepare{};
    bool isPlayer = false;
    QString program{};
    QStringList arguments{}; ///< Without the program and the subcommand.
    QString language{};
    /// Translation needs an application, so a plain one is there from the start. A window puts its own in its place.
    mutable std::unique_ptr<QCoreApplication> application{};

    template <typename Application>
    void startApplication() const
    {
        application.reset();
        application = std::make_unique<Application>(argc, argv);
        Language::install(language);
    }

    /// "program: message" on standard error.
    void complain(const QString& message) const;
    const GameInfo* findGame(const QString& id) const;
    QString gameIds() const;
};

/// One command's options.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(const Invocation& invocation, QString usage, QString description);

    void add(const QString& name, const QString& valueName, const QString& help);
    void add(const Setting& setting, const LoopSettings& defaults = {});
    /// False if it has printed the help or the version instead. Throws UsageError.
    bool parse(qsizetype leastFiles, qsizetype mostFiles);

    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const;
    QStringList texts(const QString& name) const { return m_parser.values(name); }
    /// The arguments that belong to no option: as they are, and as paths.
    QStringList words() const { return m_parser.positionalArguments(); }
    QStringList files() const;
    QString file() const { return files().value(0); }
    /// Qt would take a name that starts with a colon for one of its resources.
    static QString asPath(const QString& name) { return name.startsWith(':') ? "./" + name : name; }

    /// The option's value through `read`, if it was given. An error names the option.
    template <typename Read>
    auto value(const QString& name, Read read) const -> std::optional<decltype(read(QString()))>
    {
        if (!has(name))
            return std::nullopt;
        return Values::from("--" + name, [&] { return read(text(name)); });
    }

private:
    QString helpText() const;

    const Invocation& m_invocation;
    QString m_usage;
    QString m_description;
    QCommandLineParser m_parser;
    QStringList m_fileOptions;
    /// Each option as it is typed, and what it does.
    std::vector<std::pair<QString, QString>> m_help;
};

/// For a command that needs all of a replay: a damaged one throws a UserError, and one that was cut short gets a note.
std::shared_ptr<Recording> openIntactReplay(const Invocation& invocation, const QString& path);

} // namespace tickwork
