#pragma once

#include <QString>

namespace tickwork {

/// A piece of HTML or SVG. Text can get in only by being escaped, so a log's own words never become markup.
class Markup {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    Markup() = default;
    Markup(const QString& text) : m_source(text.toHtmlEscaped()) {}
    Markup(const char* tag, Attributes attributes, const Markup& content = {}) : m_source(QStringLiteral("<") + tag)
    {
        for (const auto& [name, value] : attributes)
            m_source += QStringLiteral(" ") + name + "=\"" + value.toHtmlEscaped() + '"';
        m_source += '>' + content.m_source + "</" + tag + ">\n";
    }

    Markup& operator+=(const Markup& more)
    {
        m_source += more.m_source;
        return *this;
    }
    friend Markup operator+(Markup first, const Markup& second) { return first += second; }
    const QString& source() const { return m_source; }

private:
    QString m_source;
};

} // namespace tickwork
