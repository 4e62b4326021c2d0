#pragma once

#include "core/campus/rules.h"

namespace parlor::campus {

/// The share of rolls, from 0 to 1, that end on each square in the long run.
struct Odds {
    /// A token that was sent Home counts on the Home square.
    std::vector<double> bySquare;
    /// The part of Home's share that is not visits.
    double held = 0;
};

/// From the Markov chain over every state of a token.
Odds exactOdds(const Board& board, Stay stay);

/// How far two sets of odds for one board differ, on the square where they differ most.
double largestGap(const Odds& first, const Odds& second);

} // namespace parlor::campus
