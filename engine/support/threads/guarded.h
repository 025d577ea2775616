#pragma once

#include <mutex>
#include <utility>

namespace tickwork {

/// A value that threads share, reachable only under its mutex.
template <typename T>
class Guarded {
public:
    /// Holds the lock for as long as it lives. It must be given a name: `lock()->field` does not compile, because
    /// inside a longer expression it would keep the lock through whatever else that does.
    class Access {
    public:
        Access(std::mutex& mutex, T& value) : m_lock(mutex), m_value(value) {}
        T* operator->() const& { return &m_value; }
        T& operator*() const& { return m_value; }
        void operator->() const&& = delete;
        void operator*() const&& = delete;

    private:
        std::lock_guard<std::mutex> m_lock;
        T& m_value;
    };

    Access lock() { return {m_mutex, m_value}; }

    /// Calls `function` with the value, under the lock, and returns a copy of its result.
    template <typename Function>
    auto with(Function function)
    {
        const std::lock_guard lock(m_mutex);
        return function(m_value);
    }

    T copy() const
    {
        const std::lock_guard lock(m_mutex);
        return m_value;
    }

    /// Returns the old value, so that it is destroyed outside the lock.
    T exchange(T value)
    {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_value, std::move(value));
    }

    /// For a process that is ending: the lock is never released. Null if it is taken.
    T* trySeize() { return m_mutex.try_lock() ? &m_value : nullptr; }

private:
    mutable std::mutex m_mutex;
    T m_value{};
};

} // namespace tickwork
