#pragma once

#include "core/chess/pgn/collection.h"

#include <memory>
#include <optional>

namespace parlor::chess {

/// A position or games, never both.
struct ChessFile {
    std::optional<Position> position{};
    std::shared_ptr<const Collection> collection{};
    /// Slips in the position that were mended.
    std::vector<Message> warnings{};
};

/// Tells a diagram, FEN and PGN apart by their content. Throws InputError, also if every game is bad.
ChessFile readChessFile(std::string_view bytes, const Progress& progress = {});

} // namespace parlor::chess
