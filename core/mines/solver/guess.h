#pragma once

#include "core/mines/solver/knowledge.h"

#include <optional>

namespace parlor::mines {

struct Guess {
    enum class Reason : std::uint8_t {
        /// It is the likeliest to be survived together with the move after it.
        Outlook,
        /// It will have to be made some time, whatever else is learned.
        Unavoidable,
        /// A search of every line of play found it best.
        Endgame,
    };

    int cell = 0;
    double mineChance = 0;
    Reason reason = Reason::Outlook;
};

/// The cell to open when none is certainly safe. Nothing if no cell could be safe.
std::optional<Guess> chooseGuess(const Knowledge& knowledge);

} // namespace parlor::mines
