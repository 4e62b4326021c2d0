#include "core/chess/engine/searcher.h"

#include "core/chess/rules/moves.h"

#include <algorithm>

namespace parlor::chess {
namespace {

/// A mate stays a mate, however much the move is liked.
int withPreference(int score, int preference) {
    return isMateScore(score) ? score
                              : std::clamp(score + preference, 1 - leastMateScore, leastMateScore - 1);
}

} // namespace

void Searcher::prepare(SearchTask& task, bool isLeader) {
    task_ = &task;
    isLeader_ = isLeader;
    stopped_ = false;
    nodes_ = nodesReported_ = 0;
    finishedDepth_ = 0;
    keys_ = task.game.keys();
    rootKeyIndex_ = static_cast<int>(keys_.size()) - 1;
    keys_.resize(keys_.size() + plyLimit + 1);
    for (Frame& each : frames_) {
        each.killer = each.excluded = each.move = Move();
        each.inCheck = true;
        each.continuations = &experience_.continuationsOf(Piece::None, 0);
    }
    Frame& root = frame(0);
    root.position = task.game.position();
    root.inCheck = root.position.inCheck();
    root.evaluation = evaluator_.evaluate(root.position);
    root.reversiblePlies = std::min(root.position.halfmoveClock(), rootKeyIndex_);
    for (RootMove& move : rootMoves_)
        move.line.score = root.evaluation;
}

SearchResult Searcher::run(SearchTask& task, std::vector<RootMove> moves, bool isLeader,
                           const SearchListener& listener) {
    rootMoves_ = std::move(moves);
    prepare(task, isLeader);
    const std::size_t lineCount =
        std::min<std::size_t>(std::max(task.limits.lineCount, 1), rootMoves_.size());
    SearchResult result = resultSoFar();
    int stableDepths = 0;
    for (int depth = 1; depth <= std::clamp(task.limits.depth, 1, searchDepthLimit) && !stopped_; ++depth) {
        for (RootMove& move : rootMoves_)
            move.previousScore = move.line.score;
        for (std::size_t first = 0; first < lineCount && !stopped_; ++first)
            searchWithAspiration(depth, first);
        if (stopped_) {
            // A move that has overtaken the best one at this depth is worth having, even if the search for
            // its exact score was cut short.
            ScoredLine leading = rootMoves_.front().line;
            const bool isScored = leading.score != -infiniteScore;
            leading.score = isScored ? leading.score : result.lines.front().score;
            if (lineCount == 1 && (isScored || leading.moves.front() != result.bestMove()))
                result.lines = {std::move(leading)};
            break;
        }
        finishedDepth_ = depth;
        stableDepths = rootMoves_.front().line.moves.front() == result.bestMove() ? stableDepths + 1 : 0;
        checkLimits();
        result = resultSoFar();
        if (listener)
            listener(result);
        if (isLeader && hasThoughtEnough(stableDepths))
            break;
    }
    checkLimits();
    return result;
}

SearchResult Searcher::resultSoFar() const {
    SearchResult result{{}, finishedDepth_, task_->nodes, task_->elapsed()};
    for (const RootMove& move : rootMoves_) {
        result.lines.push_back(move.line);
        if (std::ssize(result.lines) >= task_->limits.lineCount)
            break;
    }
    return result;
}

bool Searcher::hasThoughtEnough(int stableDepths) const {
    constexpr int depthToConfirmMate = 12;
    const RootMove& best = rootMoves_.front();
    const bool hasLimit = task_->budget.hard || task_->limits.nodes;
    if (hasLimit && task_->limits.lineCount == 1 &&
        finishedDepth_ > mateScore - std::abs(best.line.score) + depthToConfirmMate)
        return true;
    if (!task_->budget.soft)
        return false;
    const double share = static_cast<double>(best.nodes) / static_cast<double>(nodes_ + 1);
    return rootMoves_.size() == 1 ||
           task_->elapsed() >= *task_->budget.soft *
                                   thinkingFactor(stableDepths, share, best.previousScore - best.line.score);
}

void Searcher::checkLimits() {
    task_->nodes.fetch_add(nodes_ - nodesReported_, std::memory_order_relaxed);
    nodesReported_ = nodes_;
    stopped_ = stopped_ || task_->finished.load(std::memory_order_relaxed) || task_->progress.cancelled();
    if (!isLeader_)
        return;
    const auto& nodeLimit = task_->limits.nodes;
    stopped_ = stopped_ || (nodeLimit && finishedDepth_ > 0 && nodes_ >= *nodeLimit) ||
               (task_->budget.hard && task_->elapsed() >= *task_->budget.hard);
}

/// Guesses that the score will be near the last one, and widens the window when it is not.
void Searcher::searchWithAspiration(int depth, std::size_t first) {
    constexpr int shallowDepth = 3;
    constexpr int firstMargin = 14;
    constexpr int mostDepthSaved = 3;
    const int expected = rootMoves_[first].previousScore;
    int margin = depth <= shallowDepth || isMateScore(expected) ? 2 * infiniteScore
                                                                : firstMargin + std::abs(expected) / 32;
    int alpha = std::max(expected - margin, -infiniteScore);
    int beta = std::min(expected + margin, infiniteScore);
    int depthSaved = 0;
    const auto byScore = [](const RootMove& a, const RootMove& b) { return a.line.score > b.line.score; };
    const auto begin = rootMoves_.begin() + static_cast<std::ptrdiff_t>(first);
    while (true) {
        const int score = searchRoot(std::max(1, depth - depthSaved), alpha, beta, first);
        std::stable_sort(begin, rootMoves_.end(), byScore);
        if (stopped_)
            return;
        if (score <= alpha) {
            beta = (alpha + beta) / 2 + 1;
            alpha = std::max(score - margin, -infiniteScore);
            depthSaved = 0;
        } else if (score >= beta) {
            beta = std::min(score + margin, infiniteScore);
            depthSaved = isMateScore(score) ? 0 : std::min(depthSaved + 1, mostDepthSaved);
        } else {
            std::stable_sort(rootMoves_.begin(), begin + 1, byScore);
            return;
        }
        margin += margin / 2;
    }
}

int Searcher::searchRoot(int depth, int alpha, int beta, std::size_t first) {
    const std::span moves = std::span(rootMoves_).subspan(first);
    for (RootMove& root : moves)
        root.line.score = -infiniteScore;
    int best = -infiniteScore;
    int movesSeen = 0;
    for (RootMove& root : moves) {
        const std::uint64_t nodesBefore = nodes_;
        const int score = searchRootMove(root, depth, alpha, beta, ++movesSeen);
        root.nodes += nodes_ - nodesBefore;
        if (stopped_)
            break;
        best = std::max(best, score);
        if (score <= alpha)
            continue;
        const Frame& reply = frame(1);
        root.line.score = alpha = score;
        root.line.moves.resize(1);
        root.line.moves.insert(root.line.moves.end(), reply.line.begin(),
                               reply.line.begin() + reply.lineLength);
        if (score >= beta)
            break;
    }
    return best;
}

int Searcher::searchRootMove(RootMove& root, int depth, int alpha, int beta, int movesSeen) {
    const Move move = root.line.moves.front();
    const Position& position = frame(0).position;
    const Node node{.ply = 0,
                    .depth = depth,
                    .alpha = withPreference(alpha, -root.preference),
                    .beta = withPreference(beta, -root.preference),
                    .isPrincipal = true,
                    .expectsCutoff = false,
                    .wasPrincipal = true,
                    .isImproving = true,
                    .movesSeen = movesSeen};
    const int merit =
        isNoisy(position, move) ? 0 : experience_.quietMerit(position, move, recentContinuations(0));
    return withPreference(searchMove(node, move, merit, 0), root.preference);
}

void Searcher::makeMove(int ply, Move move) {
    constexpr std::uint64_t nodesBetweenChecks = 128;
    Frame& here = frame(ply);
    Frame& next = frame(ply + 1);
    next.position = here.position;
    next.position.play(move);
    task_->table.prefetchFor(next.position.key());
    here.move = move;
    here.continuations = &experience_.continuationsOf(
        move.isNull() ? Piece::None : here.position.pieceAt(move.from()), move.to());
    next.inCheck = next.position.inCheck();
    next.reversiblePlies =
        move.isNull() ? 0 : std::min(here.reversiblePlies + 1, next.position.halfmoveClock());
    next.doubleExtensions = here.doubleExtensions;
    keys_[rootKeyIndex_ + ply + 1] = next.position.key();
    if (++nodes_ % nodesBetweenChecks == 0)
        checkLimits();
}

void Searcher::extendLine(int ply, Move move) {
    Frame& here = frame(ply);
    const Frame& next = frame(ply + 1);
    here.line[0] = move;
    std::copy_n(next.line.begin(), next.lineLength, here.line.begin() + 1);
    here.lineLength = next.lineLength + 1;
}

/// A position that returns within the search counts as drawn, since whoever chose to repeat it can again.
/// One from the game itself must really come a third time.
bool Searcher::isDrawn(int ply) {
    const Frame& here = frame(ply);
    const Position& position = here.position;
    if (position.halfmoveClock() >= fiftyMovePlies)
        return !here.inCheck || hasLegalMove(position);
    if ((position.pieces(PieceType::Pawn) | position.straightSliders()) == 0 &&
        isInsufficientMaterial(position))
        return true;
    bool seenInGame = false;
    for (int back = 4; back <= here.reversiblePlies; back += 2) {
        if (keys_[rootKeyIndex_ + ply - back] != position.key())
            continue;
        if (back < ply || seenInGame)
            return true;
        seenInGame = true;
    }
    return false;
}

} // namespace parlor::chess
