#pragma once

#include "core/chess/rules/pieces.h"
#include "core/common/message.h"

namespace parlor::chess {

/// "White"
Message nameOf(Color color);
/// "knight"
Message nameOf(PieceType type);

} // namespace parlor::chess
