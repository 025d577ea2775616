#include "randomplayer.h"

namespace tickwork {

std::int64_t RandomPlayer::beginStretch(Rate rate)
{
    // Times are drawn as this many seconds, doubled a few times.
    constexpr double tap = 1.0 / 30;
    const auto ticksOf = [&](int taps) {
        return std::max(static_cast<int>(std::lround(taps * tap * rate.hertz())), 1);
    };
    // At a high rate, a bug may still need inputs that are only one tick apart.
    const bool isTickByTick = m_random.below(16) == 0;
    // The longest holds, of up to four seconds, cost the most and are drawn less often.
    const int taps = 1 << m_random.below(m_random.below(4) == 0 ? 8 : 7);
    m_longestWait = isTickByTick ? 1 : ticksOf(taps);
    m_wait = 0;
    m_releaseShare = m_random.below(3) == 0 ? 0.3F : 1;
    // There is room for a few holds in a row, since no watched value need tell of the first.
    const int length = 1 << m_random.below(7);
    return isTickByTick ? 4 * length : ticksOf(std::max(length, 4 * taps));
}

void RandomPlayer::listControls()
{
    m_listed = m_reads;
    m_controls.clear();
    const auto addIf = [this](bool isRead, GeneratedInput::Kind kind, auto code) {
        if (isRead)
            m_controls.push_back({kind, static_cast<std::uint16_t>(code)});
    };
    for (const Key key : allKeys())
        addIf(m_reads.has(key), GeneratedInput::Kind::Press, key);
    for (std::size_t axis = 0; axis < axisCount; ++axis)
        addIf(m_reads.has(static_cast<Axis>(axis)), GeneratedInput::Kind::Axis, axis);
    addIf(m_reads.hasPointer(), GeneratedInput::Kind::Pointer, 0);
    addIf(m_reads.hasWheel(), GeneratedInput::Kind::Wheel, 0);
    for (std::size_t place = 0; place < m_game.parameters.size(); ++place)
        addIf(m_game.parameters[place].kind == Parameter::Kind::Action, GeneratedInput::Kind::Action, place);
}

void RandomPlayer::use(GeneratedInput control, const Input& input, const Camera& camera)
{
    // Half of the shorter side of the default view.
    constexpr float pixelsPerUnit = 240;
    const Key key = static_cast<Key>(control.code);
    const bool isButton =
        control.kind == GeneratedInput::Kind::Press && key >= Key::MouseLeft && key <= Key::MouseMiddle;
    if (control.kind == GeneratedInput::Kind::Pointer || (isButton && m_reads.hasPointer())) {
        const glm::vec2 reach(std::max(input.aspect(), 1.0F), std::max(1 / input.aspect(), 1.0F));
        const glm::vec2 place = reach * glm::vec2{m_random.between(-1, 1), m_random.between(-1, 1)};
        m_inputs.push_back({GeneratedInput::Kind::Pointer, 0, place, (place - input.pointer()) * pixelsPerUnit});
        if (isButton)
            m_inputs.push_back({GeneratedInput::Kind::Click, control.code, place, {}, camera.rayAt(place)});
    }
    if (control.kind == GeneratedInput::Kind::Press && input.held(key))
        m_inputs.push_back({GeneratedInput::Kind::Release, control.code});
    // A stick is most often at rest or at one of its ends.
    if (control.kind == GeneratedInput::Kind::Axis)
        control.value.x = m_random.below(4) == 0 ? m_random.between(-1, 1) : static_cast<float>(m_random.below(3) - 1);
    if (control.kind == GeneratedInput::Kind::Wheel)
        control.value.x = m_random.below(2) == 0 ? -1 : 1;
    if (control.kind != GeneratedInput::Kind::Pointer)
        m_inputs.push_back(control);
}

std::span<const GeneratedInput> RandomPlayer::next(const Input& input, const Camera& camera)
{
    m_inputs.clear();
    if (m_wait-- > 0)
        return {};
    m_wait = m_longestWait / 2 + m_random.below((m_longestWait + 1) / 2);
    if (m_listed != m_reads)
        listControls();
    for (const GeneratedInput& control : m_controls) {
        if (control.kind == GeneratedInput::Kind::Press && input.held(static_cast<Key>(control.code)) &&
            m_random.between(0, 1) < m_releaseShare)
            m_inputs.push_back({GeneratedInput::Kind::Release, control.code});
    }
    constexpr std::array atOnce{0, 1, 1, 1, 1, 1, 1, 2, 2, 3};
    for (int count = atOnce.at(static_cast<std::size_t>(m_random.below(atOnce.size())));
         count > 0 && !m_controls.empty(); --count)
        use(m_controls[static_cast<std::size_t>(m_random.below(static_cast<int>(m_controls.size())))], input, camera);
    return m_inputs;
}

} // namespace tickwork
