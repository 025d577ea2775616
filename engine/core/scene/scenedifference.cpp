#include "scenedifference.h"

#include <bit>
#include <locale>
#include <sstream>

namespace tickwork {

namespace {

using Figures = std::initializer_list<double>;

std::string written(Figures figures, int digits)
{
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(digits);
    for (const double& figure : figures)
        text << (&figure == figures.begin() ? "" : ", ") << figure;
    return figures.size() > 1 ? '(' + text.str() + ')' : text.str();
}

/// Fills in the two values if they differ, bit for bit as the hash sees them.
bool differs(SceneDifference& difference, const char* name, Figures now, Figures before)
{
    const auto isSame = [](double a, double b) {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
    };
    if (std::equal(now.begin(), now.end(), before.begin(), isSame))
        return false;
    int digits = 4;
    while (digits < 17 && written(now, digits) == written(before, digits))
        ++digits;
    difference.name = name;
    difference.now = written(now, digits);
    difference.before = written(before, digits);
    return true;
}

bool differs(SceneDifference& difference, const char* name, glm::vec3 now, glm::vec3 before)
{
    return differs(difference, name, Figures{now.x, now.y, now.z}, Figures{before.x, before.y, before.z});
}

bool differs(SceneDifference& difference, const Instance& a, const Instance& b)
{
    return differs(difference, "position", a.position, b.position) ||
           differs(difference, "rotation", Figures{a.rotation.w, a.rotation.x, a.rotation.y, a.rotation.z},
                   Figures{b.rotation.w, b.rotation.x, b.rotation.y, b.rotation.z}) ||
           differs(difference, "scale", a.scale, b.scale) ||
           differs(difference, "color", Figures{a.color.r, a.color.g, a.color.b, a.color.a},
                   Figures{b.color.r, b.color.g, b.color.b, b.color.a}) ||
           differs(difference, "id", Figures{1.0 * a.id}, Figures{1.0 * b.id}) ||
           differs(difference, "teleports", Figures{1.0 * a.teleports}, Figures{1.0 * b.teleports});
}

} // namespace

SceneDifference differenceBetween(const Scene& now, const Scene& before)
{
    using Kind = SceneDifference::Kind;
    for (std::size_t i = 0; i < std::min(now.watched().size(), before.watched().size()); ++i) {
        const WatchedValue& value = now.watched()[i];
        if (SceneDifference found{Kind::Watched};
            value.name == before.watched()[i].name &&
            differs(found, value.name.c_str(), Figures{value.value}, Figures{before.watched()[i].value}))
            return found;
    }
    if (now.instanceCount() != before.instanceCount())
        return {.kind = Kind::InstanceCount,
                .now = std::to_string(now.instanceCount()),
                .before = std::to_string(before.instanceCount())};

    SceneDifference found{Kind::Instance};
    for (std::size_t batch = 0; batch < std::min(now.batches().size(), before.batches().size()); ++batch) {
        const std::vector<Instance>& ours = now.batches()[batch].instances;
        const std::vector<Instance>& theirs = before.batches()[batch].instances;
        for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i, ++found.place) {
            found.id = ours[i].id;
            if (differs(found, ours[i], theirs[i]))
                return found;
        }
    }
    for (std::size_t i = 0; i < std::min(now.texts().size(), before.texts().size()); ++i) {
        if (now.texts()[i].text != before.texts()[i].text)
            return {.kind = Kind::Text, .now = now.texts()[i].text, .before = before.texts()[i].text};
    }
    found = {Kind::Camera};
    const bool isCamera = differs(found, "position", now.camera.position, before.camera.position) ||
                          differs(found, "target", now.camera.target, before.camera.target);
    return isCamera ? found : SceneDifference{};
}

} // namespace tickwork
