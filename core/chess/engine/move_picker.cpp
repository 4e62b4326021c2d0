#include "core/chess/engine/move_picker.h"

#include "core/chess/engine/checks.h"
#include "core/chess/rules/exchange.h"
#include "core/chess/rules/moves.h"

namespace parlor::chess {

MovePicker::MovePicker(const Position& position, Experience& experience, const RecentContinuations& recent,
                       Move remembered, Move killer)
    : position_(position), experience_(experience), recent_(recent), remembered_(remembered),
      killer_(killer) {}

bool MovePicker::wantsQuiet(Move move) const {
    return wantsQuiet_ && (!wantsOnlyChecks_ || looksLikeCheck(position_, move));
}

void MovePicker::listNoisy() {
    constexpr int meritPerPoint = 32;
    addNoisyMoves(position_, moves_);
    end_ = moves_.size();
    for (int i = 0; i < end_; ++i) {
        const Move move = moves_[i];
        scores_[i] = meritPerPoint * (valueOf(position_.capturedBy(move)) + valueOf(move.promotedType())) +
                     experience_.noisyMerit(position_, move).value() -
                     indexOf(position_.pieceAt(move.from()));
    }
}

void MovePicker::listQuiet() {
    constexpr int pawnThreatMerit = 12000;
    constexpr int checkMerit = 8000;
    const Color them = opposite(position_.sideToMove());
    const Bitboard unsafe = attacksOfPawns(them, position_.pieces(them, PieceType::Pawn));
    addLegalMoves(position_, moves_);
    for (int i = end_; i < moves_.size(); ++i) {
        const Move move = moves_[i];
        if (move == remembered_ || move == killer_ || isNoisy(position_, move) || !wantsQuiet(move))
            continue;
        int score = experience_.quietMerit(position_, move, recent_);
        if (!contains(position_.pieces(PieceType::Pawn), move.from()))
            score += pawnThreatMerit * (contains(unsafe, move.from()) - contains(unsafe, move.to()));
        if (looksLikeCheck(position_, move))
            score += checkMerit;
        moves_[end_] = move;
        scores_[end_++] = score;
    }
}

Move MovePicker::takeBest() {
    int best = cursor_;
    int bestScore = scores_[best];
    for (int i = cursor_ + 1; i < end_; ++i) {
        best = scores_[i] > bestScore ? i : best;
        bestScore = std::max(bestScore, scores_[i]);
    }
    const Move move = moves_[best];
    moves_[best] = moves_[cursor_];
    scores_[best] = scores_[cursor_++];
    return move;
}

Move MovePicker::nextGoodNoisy() {
    while (cursor_ < end_) {
        const Move move = takeBest();
        if (move == remembered_)
            continue;
        const bool underPromotes = move.isPromotion() && move.promotedType() != PieceType::Queen;
        if (!underPromotes && exchangeGainsAtLeast(position_, move, 0))
            return move;
        moves_[badCount_++] = move;
    }
    return {};
}

Move MovePicker::next() {
    switch (stage_) {
    case Stage::Remembered:
        stage_ = Stage::ListNoisy;
        if (remembered_ && !remembered_.isNull() && isLegal(position_, remembered_) &&
            (isNoisy(position_, remembered_) || wantsQuiet(remembered_)))
            return remembered_;
        [[fallthrough]];
    case Stage::ListNoisy:
        listNoisy();
        stage_ = Stage::GoodNoisy;
        [[fallthrough]];
    case Stage::GoodNoisy:
        if (const Move move = nextGoodNoisy())
            return move;
        [[fallthrough]];
    case Stage::Killer:
        stage_ = Stage::ListQuiet;
        if (wantsQuiet_ && killer_ && killer_ != remembered_ && !isNoisy(position_, killer_) &&
            isLegal(position_, killer_) && wantsQuiet(killer_))
            return killer_;
        [[fallthrough]];
    case Stage::ListQuiet:
        if (wantsQuiet_)
            listQuiet();
        stage_ = Stage::Quiet;
        [[fallthrough]];
    case Stage::Quiet:
        // Passing over unwanted moves here saves sorting them.
        while (cursor_ < end_ && !wantsQuiet(moves_[cursor_]))
            ++cursor_;
        while (cursor_ < end_) {
            if (const Move move = takeBest(); wantsQuiet(move))
                return move;
        }
        stage_ = Stage::BadNoisy;
        [[fallthrough]];
    case Stage::BadNoisy: break;
    }
    return badCursor_ < badCount_ ? moves_[badCursor_++] : Move();
}

} // namespace parlor::chess
