#pragma once

#include "core/campus/income.h"

#include <QString>
#include <limits>

// Figures are spelt alike on the board and in the tables.
namespace parlor::campus {

inline QString percentText(double share, int decimals) {
    return QString("%L1%").arg(100 * share, 0, 'f', decimals);
}

inline QString incomeText(const Investment& investment) {
    return investment.incomePerRoll > 0 ? QString("%L1").arg(investment.incomePerRoll, 0, 'f', 2)
                                        : QString("–");
}

/// For ordering.
inline double paybackOrNever(const Investment& investment) {
    return investment.paybackRolls().value_or(std::numeric_limits<double>::infinity());
}

inline QString paybackText(const Investment& investment) {
    const std::optional<double> rolls = investment.paybackRolls();
    return rolls ? QString("%L1").arg(*rolls, 0, 'f', 0) : QString("–");
}

} // namespace parlor::campus
