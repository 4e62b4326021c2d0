#pragma once

#include "core/sudoku/solving/constraints.h"

#include <optional>
#include <vector>

namespace parlor::sudoku {

/// Follows an assumption through naked and hidden singles, remembering the cause of each consequence.
/// Copy it to try an assumption and keep the original.
class Net {
public:
    enum class Reach { AllDigits, OneDigit };
    static constexpr int noCause = -1;

    explicit Net(const Position& position);

    /// Each returns the constraint that is left with no candidate, if that happens.
    std::optional<int> assume(int candidate, Reach reach = Reach::AllDigits);
    std::optional<int> deny(int candidate);

    [[nodiscard]] bool isOpen(int candidate) const { return states_[candidate] == State::Open; }
    [[nodiscard]] bool isTrue(int candidate) const { return states_[candidate] == State::True; }
    [[nodiscard]] bool isMet(int constraint) const { return met_[constraint]; }
    [[nodiscard]] int candidatesLeft(int constraint) const { return left_[constraint]; }
    [[nodiscard]] std::vector<int> openMembers(int constraint) const;
    /// The true candidate that ruled this one out, or noCause.
    [[nodiscard]] int ruledOutBy(int candidate) const { return ruledOutBy_[candidate]; }
    /// The constraint that left only this candidate, or noCause.
    [[nodiscard]] int forcedBy(int candidate) const { return forcedBy_[candidate]; }

private:
    enum class State : std::uint8_t { False, Open, True };
    /// Candidates found true and not yet followed up. Each constraint adds at most one.
    struct Agenda {
        std::array<std::int16_t, constraintCount + 1> candidates;
        int size = 0;
        /// 1 skips the cells' constraints, which are all that tie one digit to another.
        int firstConstraint = 0;
    };

    void makeTrue(int candidate, int cause, Agenda& agenda);
    std::optional<int> makeFalse(int candidate, int cause, Agenda& agenda);
    std::optional<int> followUp(Agenda& agenda);

    std::array<State, candidateCount> states_{};
    std::array<std::uint8_t, constraintCount> left_{};
    std::array<bool, constraintCount> met_{};
    std::array<std::int16_t, candidateCount> ruledOutBy_{};
    std::array<std::int16_t, candidateCount> forcedBy_{};
};

} // namespace parlor::sudoku
