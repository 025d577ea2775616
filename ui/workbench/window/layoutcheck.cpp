#include "layoutcheck.h"

#include <QDataStream>
#include <QSet>

namespace tickwork {

namespace {

/// Walks through what QMainWindow::saveState writes: a header, the dock areas, and the toolbars.
class LayoutWalker {
public:
    explicit LayoutWalker(const QByteArray& state) : m_in(state) {}

    bool isSound()
    {
        return number(0xff, 0xff) && number(0, 1000) && byte() == DockAreas && dockAreas() && byte() == ToolBars &&
               toolBars() && m_in.atEnd();
    }

private:
    enum Marker { Tabs = 0xfa, Dock = 0xfb, Sequence = 0xfc, ToolBars = 0xfc, DockAreas = 0xfd };
    static constexpr int mostItems = 64;
    static constexpr int deepest = 8;
    static constexpr int farthest = 32767;

    int byte()
    {
        quint8 value = 0;
        m_in >> value;
        return value;
    }

    std::optional<int> number(int least = INT_MIN, int most = INT_MAX)
    {
        qint32 value = 0;
        m_in >> value;
        return m_in.status() == QDataStream::Ok && value >= least && value <= most ? std::optional(value)
                                                                                   : std::nullopt;
    }

    bool pixels() { return number(-farthest, farthest) && number(-farthest, farthest); }

    bool newName()
    {
        QString name;
        m_in >> name;
        const bool isNew = !m_names.contains(name);
        m_names << name;
        return isNew && !name.isEmpty();
    }

    template <typename Read>
    bool each(int most, Read read)
    {
        std::optional<int> left = number(0, most);
        while (left > 0 && read())
            --*left;
        return left == 0;
    }

    bool dockAreas()
    {
        QSet<int> sides;
        const auto area = [&] {
            const std::optional<int> side = number(0, 3);
            return side && !sides.contains(*side) && sides.insert(*side) != sides.end() && pixels() && group(0);
        };
        // Each corner of the window belongs to one of the two areas that meet there.
        const auto corner = [this](int one, int other) {
            const std::optional<int> owner = number();
            return owner == one || owner == other;
        };
        return each(4, area) && pixels() && corner(Qt::TopDockWidgetArea, Qt::LeftDockWidgetArea) &&
               corner(Qt::TopDockWidgetArea, Qt::RightDockWidgetArea) &&
               corner(Qt::BottomDockWidgetArea, Qt::LeftDockWidgetArea) &&
               corner(Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea);
    }

    bool group(int depth)
    {
        const int marker = byte();
        if (depth > deepest || (marker == Tabs ? !number(-1, mostItems) : marker != Sequence))
            return false;
        const int direction = byte();
        return (direction == Qt::Horizontal || direction == Qt::Vertical) && each(mostItems, [&] {
                   const int item = byte();
                   if (item == Dock)
                       return dock();
                   return item == Sequence && marker != Tabs && pixels() && number() && number() && group(depth + 1);
               });
    }

    bool dock()
    {
        constexpr int floating = 2;
        if (!newName())
            return false;
        const int flags = byte();
        return flags <= 3 && pixels() && ((flags & floating) != 0 ? pixels() : number() && number());
    }

    bool toolBars()
    {
        const auto toolBar = [this] { return newName() && byte() <= 3 && pixels() && number(0, 0) && number(0, 0); };
        return each(mostItems, [&] { return number(0, 3) && each(mostItems, toolBar); });
    }

    QDataStream m_in;
    QSet<QString> m_names;
};

} // namespace

bool isSoundLayout(const QByteArray& state)
{
    return LayoutWalker(state).isSound();
}

} // namespace tickwork
