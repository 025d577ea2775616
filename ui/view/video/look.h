#pragma once

#include "viewpoint.h"

#include <QCoreApplication>

namespace tickwork {

/// What the left half of a split view goes without. The right half follows the settings.
enum class Split { None, Interpolation, Prediction };

/// How a game is being shown, so that a video can show it in the same way.
struct Look {
    Q_DECLARE_TR_FUNCTIONS(Look)

public:
    static QString nameOf(Split split);
    /// Throws UsageError.
    static Split splitNamed(const QString& name);

    /// The captions of the two halves. Empty with no split.
    QString leftLabel() const;
    QString rightLabel() const;
    static constexpr float labelSize = 15;
    static constexpr std::uint32_t labelColor = 0xffd166;

    Split split = Split::None;
    bool interpolates = true;
    bool predicts = false;
    Orbit orbit{};
};

} // namespace tickwork
