#include "core/campus/rules.h"

namespace parlor::campus {
namespace {

Token sentHome(const Board& board) {
    return {board.home(), true, 0};
}

Token arriving(const Board& board, int square, int doubles) {
    return board.squares[square].kind == Square::Kind::GoHome ? sentHome(board)
                                                              : Token{square, false, doubles};
}

} // namespace

Token afterDice(const Board& board, Stay stay, Token token, int first, int second) {
    const bool isDouble = first == second;
    const int target = (token.square + first + second) % board.size();
    if (token.isHeld && stay != Stay::Short) {
        if (!isDouble && token.streak + 1 < longestStreak)
            return {token.square, true, token.streak + 1};
        return arriving(board, target, isDouble && stay == Stay::LongAgain ? 1 : 0);
    }
    if (!isDouble || !board.thirdDoubleSendsHome)
        return arriving(board, target, 0);
    const int doubles = token.isHeld ? 1 : token.streak + 1;
    return doubles == longestStreak ? sentHome(board) : arriving(board, target, doubles);
}

Token afterCard(const Board& board, Token token, const Card& card) {
    int target = token.square;
    switch (card.action) {
    case Card::Action::Stay: break;
    case Card::Action::GoTo: target = card.amount; break;
    case Card::Action::GoHome: return sentHome(board);
    case Card::Action::NextShuttle: target = board.nextOfKind(token.square, Square::Kind::Shuttle); break;
    case Card::Action::NextUtility: target = board.nextOfKind(token.square, Square::Kind::Utility); break;
    case Card::Action::Move: target = (token.square + card.amount + board.size()) % board.size(); break;
    }
    return arriving(board, target, token.streak);
}

} // namespace parlor::campus
