#include "randomplayer.h"

namespace tickwork {

void RandomPlayer::beginStretch()
{
    m_longestWait = 1 << m_random.below(7);
    m_wait = 0;
    m_releaseShare = m_random.below(3) == 0 ? 0.3F : 1;
}

void RandomPlayer::listControls()
{
    m_listed = m_reads;
    m_controls.clear();
    const auto addIf = [this](bool isRead, Move::Kind kind, auto code) {
        if (isRead)
            m_controls.push_back({kind, static_cast<std::uint16_t>(code)});
    };
    for (const Key key : allKeys())
        addIf(m_reads.has(key), Move::Kind::Press, key);
    for (std::size_t axis = 0; axis < axisCount; ++axis)
        addIf(m_reads.has(static_cast<Axis>(axis)), Move::Kind::Axis, axis);
    addIf(m_reads.hasPointer(), Move::Kind::Pointer, 0);
    addIf(m_reads.hasWheel(), Move::Kind::Wheel, 0);
    for (std::size_t place = 0; place < m_game.parameters.size(); ++place)
        addIf(m_game.parameters[place].kind == Parameter::Kind::Action, Move::Kind::Action, place);
}

void RandomPlayer::use(Move move, const Input& input, const Camera& camera)
{
    // Half of the shorter side of the default view.
    constexpr float pixelsPerUnit = 240;
    const Key key = static_cast<Key>(move.code);
    const bool isButton = move.kind == Move::Kind::Press && key >= Key::MouseLeft && key <= Key::MouseMiddle;
    if (move.kind == Move::Kind::Pointer || (isButton && m_reads.hasPointer())) {
        const glm::vec2 reach(std::max(input.aspect(), 1.0F), std::max(1 / input.aspect(), 1.0F));
        const glm::vec2 place = reach * glm::vec2{m_random.between(-1, 1), m_random.between(-1, 1)};
        m_moves.push_back({Move::Kind::Pointer, 0, place, (place - input.pointer()) * pixelsPerUnit});
        if (isButton)
            m_moves.push_back({Move::Kind::Click, move.code, place, {}, camera.rayAt(place)});
    }
    if (move.kind == Move::Kind::Press && input.held(key))
        m_moves.push_back({Move::Kind::Release, move.code});
    // A stick is most often at rest or at one of its ends.
    if (move.kind == Move::Kind::Axis)
        move.value.x = m_random.below(4) == 0 ? m_random.between(-1, 1) : static_cast<float>(m_random.below(3) - 1);
    if (move.kind == Move::Kind::Wheel)
        move.value.x = m_random.below(2) == 0 ? -1 : 1;
    if (move.kind != Move::Kind::Pointer)
        m_moves.push_back(move);
}

std::span<const Move> RandomPlayer::next(const Input& input, const Camera& camera)
{
    m_moves.clear();
    if (m_wait-- > 0)
        return {};
    m_wait = m_random.below(m_longestWait);
    if (m_listed != m_reads)
        listControls();
    for (const Move& control : m_controls) {
        if (control.kind == Move::Kind::Press && input.held(static_cast<Key>(control.code)) &&
            m_random.between(0, 1) < m_releaseShare)
            m_moves.push_back({Move::Kind::Release, control.code});
    }
    constexpr std::array atOnce{0, 1, 1, 1, 1, 2, 2, 3};
    for (int count = atOnce.at(static_cast<std::size_t>(m_random.below(atOnce.size())));
         count > 0 && !m_controls.empty(); --count)
        use(m_controls[static_cast<std::size_t>(m_random.below(static_cast<int>(m_controls.size())))], input, camera);
    return m_moves;
}

} // namespace tickwork
