#include "core/chess/rules/names.h"

namespace parlor::chess {

Message nameOf(Color color) {
    return color == Color::White ? Message("White") : Message("Black");
}

Message nameOf(PieceType type) {
    switch (type) {
    case PieceType::Pawn: return Message("pawn");
    case PieceType::Knight: return Message("knight");
    case PieceType::Bishop: return Message("bishop");
    case PieceType::Rook: return Message("rook");
    case PieceType::Queen: return Message("queen");
    case PieceType::King: return Message("king");
    case PieceType::None: break;
    }
    return {};
}

} // namespace parlor::chess
