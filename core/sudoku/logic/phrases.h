#pragma once

#include "core/sudoku/logic/step.h"

// The pieces that explanations are made of.
namespace parlor::sudoku {

enum class Joint { And, Or };

/// "r1c1, r1c2 and r1c3"
Message cellNames(CellSet cells, Joint joint = Joint::And);
/// "2, 5 or 7"
Message digitNames(DigitSet digits, Joint joint = Joint::And);
/// "row 2 and row 7"
Message unitNames(const std::vector<int>& units);
/// "r1c1 is 5", "r1c1 is not 5", "r1c1 or r1c2 is 5"
Message claimText(const Claim& claim);
/// "If r1c1 is not 5, then r1c7 is 5, so r4c7 is not 5, …."
Message chainText(const Chain& chain);
/// "r1c1 has no digit left", "row 4 has no place for 7"
Message deadEndText(int constraint);
/// "Write 5 in r1c1." or "Rule out 5 in r1c2 and r1c3."
Message resultText(const Step& step);

} // namespace parlor::sudoku
