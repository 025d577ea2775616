#pragma once

#include <QString>

#include <stdexcept>

namespace tickwork {

/// A failure whose message is worded for the user.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A value that the user typed and that is not allowed.
class UsageError : public UserError {
public:
    using UserError::UserError;
};

/// A check that could not be made. It neither passes the game nor blames it.
class NoVerdictError : public UserError {
public:
    using UserError::UserError;
};

} // namespace tickwork
