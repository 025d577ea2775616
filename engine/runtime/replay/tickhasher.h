#pragma once

#include "nameindex.h"

#include <tickwork/scene.h>

namespace tickwork {

/// Makes the hash that a replay stores for a tick. docs/formats.md defines it.
///
/// It is a sum, with one term for the picture and one for each watched value. So a later build that watches more can
/// leave its new values out, and one that watches less can subtract the terms that it lacks.
class TickHasher {
public:
    static constexpr std::size_t mostNames = 1024;
    static constexpr std::size_t mostNameBytes = 256;

    /// A watched value's part of the sum. `name` is its place in `names`.
    struct Term {
        std::uint32_t name;
        std::uint32_t hash;
    };

    /// For recording: it first adds the names that are new.
    std::uint32_t learnAndHash(std::int64_t tick, const Scene& scene);
    /// For comparing: values whose names have not been added are left out, and listed in `leftOut`.
    std::uint32_t hash(std::int64_t tick, const Scene& scene);
    void addName(std::string_view name) { m_names.add(name.substr(0, mostNameBytes)); }
    const std::vector<std::string>& names() const { return m_names.names(); }

    /// These three describe the last scene that was hashed, and are valid while it lives.
    std::span<const Term> terms() const { return m_terms; }
    std::span<const std::string_view> leftOut() const { return m_leftOut; }
    /// The hash covered nothing: no picture, and no value.
    bool wasBlank() const { return m_wasBlank; }

private:
    NameIndex m_names{mostNames};
    /// How often each name has come in the present scene.
    std::vector<std::uint32_t> m_counts;
    std::vector<Term> m_terms;
    std::vector<std::string_view> m_leftOut;
    bool m_wasBlank = true;
};

} // namespace tickwork
