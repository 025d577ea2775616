#pragma once

#include <QString>

namespace tickwork {

/// The language of all that people read. What programs read, such as JSON, CSV and replays, never depends on it.
class Language {
public:
    /// `code` if it is "en" or "ja" in any letter case, and otherwise whichever of those the system prefers.
    static QString orOfSystem(const QString& code);
    /// For as long as the present application object lives. Call it before any string is translated.
    static void install(const QString& code);
    /// What `install` was last given, and "en" before that.
    static QString installed();

    /// A bundled game's text, for showing. The games themselves write English, since their scenes are hashed. Whole
    /// numbers in the text stand for %1, %2 and so on. Any other game's text comes back as it is.
    static QString ofGameText(const std::string& english);

    /// While one lives, its thread gets English.
    class English {
    public:
        English();
        English(const English&) = delete;
        English& operator=(const English&) = delete;
        ~English();
    };
};

} // namespace tickwork
