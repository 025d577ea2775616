#pragma once

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tickwork {

/// Bytes that are not what their format says.
struct MalformedBytes : std::runtime_error {
    MalformedBytes() : std::runtime_error("malformed data") {}
};

/// Appends little-endian values to a string, which allocates nothing while that has room.
template <typename String>
class BasicByteWriter {
public:
    explicit BasicByteWriter(String& bytes) : m_bytes(bytes) {}

    template <typename Unsigned>
    void fixed(Unsigned value)
    {
        for (std::size_t i = 0; i < sizeof value; ++i)
            m_bytes.push_back(static_cast<char>(value >> (8 * i)));
    }
    void real(float value) { fixed(std::bit_cast<std::uint32_t>(value)); }
    void real(double value) { fixed(std::bit_cast<std::uint64_t>(value)); }
    /// Seven bits a byte, lowest first; the top bit says that more follow.
    void count(std::int64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            m_bytes.push_back(static_cast<char>(value | 0x80));
        m_bytes.push_back(static_cast<char>(value));
    }
    void text(std::string_view value)
    {
        count(std::ssize(value));
        m_bytes += value;
    }
    /// With no length, for what ends its entry.
    void rest(std::string_view value) { m_bytes += value; }

private:
    String& m_bytes;
};

using ByteWriter = BasicByteWriter<std::string>;

/// Reads them back. Every length is checked against what is there; anything else throws MalformedBytes.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_bytes(bytes) {}

    bool atEnd() const { return m_bytes.empty(); }

    template <typename Unsigned>
    Unsigned fixed()
    {
        std::uint64_t value = 0;
        const std::string_view bytes = take(sizeof(Unsigned));
        for (std::size_t i = 0; i < bytes.size(); ++i)
            value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        return static_cast<Unsigned>(value);
    }
    float real32() { return std::bit_cast<float>(fixed<std::uint32_t>()); }
    double real64() { return std::bit_cast<double>(fixed<std::uint64_t>()); }
    std::int64_t count(std::int64_t most)
    {
        std::int64_t value = 0;
        for (int shift = 0; shift < 56; shift += 7) {
            const auto byte = fixed<std::uint8_t>();
            value |= std::int64_t{byte & 0x7f} << shift;
            if (byte < 0x80 && value <= most)
                return value;
            if (byte < 0x80)
                break;
        }
        throw MalformedBytes();
    }
    std::string_view view() { return take(static_cast<std::size_t>(count(std::ssize(m_bytes)))); }
    std::string text() { return std::string(view()); }
    std::string rest() { return std::string(take(m_bytes.size())); }

private:
    std::string_view take(std::size_t length)
    {
        if (length > m_bytes.size())
            throw MalformedBytes();
        const std::string_view taken = m_bytes.substr(0, length);
        m_bytes.remove_prefix(length);
        return taken;
    }

    std::string_view m_bytes;
};

} // namespace tickwork
