#include <tickwork/rate.h>

#include <numeric>
#include <stdexcept>

namespace tickwork {

namespace {
constexpr std::int64_t billion = 1'000'000'000;
}

Rate::Rate(std::int64_t numerator, std::int64_t denominator) : m_numerator(numerator), m_denominator(denominator)
{
    if (numerator <= 0 || denominator <= 0)
        throw std::invalid_argument("a rate must be positive");
    const std::int64_t common = std::gcd(numerator, denominator);
    m_numerator /= common;
    m_denominator /= common;
    if (m_numerator > billion || m_denominator > billion)
        throw std::invalid_argument("a rate's numerator and denominator must be at most 1,000,000,000");
}

std::chrono::nanoseconds Rate::timeOf(std::int64_t count) const
{
    // Long division, so that no product passes 10^18 before the result itself does.
    const std::int64_t rest = count % m_numerator * m_denominator;
    const std::int64_t seconds = count / m_numerator * m_denominator + rest / m_numerator;
    return std::chrono::nanoseconds{seconds * billion + rest % m_numerator * billion / m_numerator};
}

} // namespace tickwork
