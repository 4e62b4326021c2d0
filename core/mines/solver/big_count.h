#pragma once

#include <algorithm>
#include <cmath>

namespace parlor::mines {

/// A count of layouts, to a double's precision but of any size: a large board has far more than 1e308.
class BigCount {
public:
    BigCount() = default;
    BigCount(double value) : BigCount(value, 0) {}

    [[nodiscard]] bool isZero() const { return fraction_ == 0; }
    /// Infinite if it does not fit.
    [[nodiscard]] double toDouble() const { return std::ldexp(fraction_, exponent_); }

    friend BigCount operator*(BigCount a, BigCount b) {
        return {a.fraction_ * b.fraction_, a.exponent_ + b.exponent_};
    }
    friend BigCount operator+(BigCount a, BigCount b) {
        if (a.isZero() || b.isZero())
            return a.isZero() ? b : a;
        const int exponent = std::max(a.exponent_, b.exponent_);
        return {std::ldexp(a.fraction_, a.exponent_ - exponent) +
                    std::ldexp(b.fraction_, b.exponent_ - exponent),
                exponent};
    }
    BigCount& operator+=(BigCount other) { return *this = *this + other; }
    /// The share that one count is of another, which must not be zero.
    friend double operator/(BigCount part, BigCount whole) {
        return std::ldexp(part.fraction_ / whole.fraction_, part.exponent_ - whole.exponent_);
    }

private:
    BigCount(double value, int exponent) {
        fraction_ = std::frexp(value, &exponent_);
        exponent_ += exponent;
    }

    double fraction_ = 0;
    int exponent_ = 0;
};

} // namespace parlor::mines
