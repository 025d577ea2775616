#pragma once

#include <mutex>

namespace tickwork {

/// A value that threads share, reachable only under its mutex: `guarded.lock()->field`.
template <typename T>
class Guarded {
public:
    class Access {
    public:
        Access(std::mutex& mutex, T& value) : m_lock(mutex), m_value(value) {}
        T* operator->() const { return &m_value; }
        T& operator*() const { return m_value; }

    private:
        std::lock_guard<std::mutex> m_lock;
        T& m_value;
    };

    Access lock() { return {m_mutex, m_value}; }
    /// For a process that is ending: the lock is never released. Null if it is taken.
    T* trySeize() { return m_mutex.try_lock() ? &m_value : nullptr; }

    T copy() const
    {
        const std::lock_guard lock(m_mutex);
        return m_value;
    }

private:
    mutable std::mutex m_mutex;
    T m_value{};
};

} // namespace tickwork
