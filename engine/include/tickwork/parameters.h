#pragma once

#include <any>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tickwork {

/// What a file parameter's `load` returns.
struct LoadResult {
    std::any content{};                  ///< What `Parameters::file` then gives the game.
    std::vector<std::string> warnings{}; ///< Shown to the user.
};

/// Declares a value that a user or a host may set. It gets a control, a `--param` name and a place in replays.
struct Parameter {
    /// An action has no value. It gets a button, which sends the game an empty `Message` of that name.
    enum class Kind { Number, Integer, Toggle, File, Action };

    std::string name{};       ///< By which the game reads it, and `--param` sets it.
    std::string help{};       ///< For its tool tip, and for `games`.
    Kind kind = Kind::Number; ///< It decides the control.
    double initial = 0;       ///< Must lie from `minimum` to `maximum`.
    double minimum = 0;       ///< For a number or an integer.
    double maximum = 1;       ///< Likewise.

    /// For a file: the endings that it opens, without dots, and its reader. `load` runs on a thread of its own and
    /// throws a std::exception to refuse the file.
    std::vector<std::string> extensions{};
    /// Reads such a file.
    std::function<LoadResult(const std::filesystem::path&)> load{};
    /// Loaded before the start, unless another file was chosen.
    std::filesystem::path defaultPath{};
};

struct ParameterValue;

/// The parameters' values for one tick. Lives on the loop thread. An undeclared name throws std::invalid_argument.
class Parameters {
public:
    /// The value as it is.
    double number(std::string_view name) const;
    /// The value as a whole number.
    int integer(std::string_view name) const;
    /// The value of a toggle.
    bool isOn(std::string_view name) const { return number(name) != 0; }

    /// What `load` returned as content; null with no file, or if the content is not a T.
    template <typename T>
    std::shared_ptr<const T> file(std::string_view name) const
    {
        const std::shared_ptr<const std::any> held = content(name);
        const T* value = std::any_cast<T>(held.get());
        return value ? std::shared_ptr<const T>(held, value) : nullptr;
    }

private:
    friend class GameSession;

    Parameters(const std::vector<Parameter>& declared, const std::vector<ParameterValue>& values)
        : m_declared(declared), m_values(values)
    {
    }
    const ParameterValue& value(std::string_view name) const;
    std::shared_ptr<const std::any> content(std::string_view name) const;

    const std::vector<Parameter>& m_declared;
    const std::vector<ParameterValue>& m_values;
};

} // namespace tickwork
