#include "core/chess/engine/checks.h"
#include "core/chess/engine/move_picker.h"
#include "core/chess/engine/searcher.h"
#include "core/chess/rules/exchange.h"

// Where the search looks less deeply, or more. Margins are in hundredths of a pawn and depths in plies.
namespace parlor::chess {
namespace {

/// Reductions are reckoned in fractions of a ply.
constexpr int plyFractions = 1024;

/// 32 ln n, by the trapezium rule, so that no maths library has a say in how the engine plays.
constexpr auto scaledLogarithms = [] {
    std::array<int, plyLimit> logarithms{};
    double logarithm = 0;
    for (int n = 2; n < plyLimit; ++n) {
        logarithm += 2.0 / (2 * n - 1);
        logarithms[n] = static_cast<int>(32 * logarithm);
    }
    return logarithms;
}();

int lateMoveReduction(int depth, int movesSeen) {
    constexpr int base = 650;
    constexpr int growthPercent = 33;
    return base + scaledLogarithms[depth] * scaledLogarithms[std::min(movesSeen, plyLimit - 1)] *
                      growthPercent / 100;
}

/// With only king and pawns, having to move is often what loses.
bool moverHasOfficers(const Position& position) {
    return hasSeveral(position.pieces(position.sideToMove()) & ~position.pieces(PieceType::Pawn));
}

} // namespace

/// Gives up on a node whose evaluation is far above the window. Trusting that at greater depths would hide
/// every sacrifice.
std::optional<int> Searcher::pruneNode(const Node& node) {
    constexpr int greatestDepth = 3;
    constexpr int marginPerPly = 105;
    if (node.depth <= greatestDepth &&
        node.estimate - marginPerPly * (node.depth - node.isImproving) >= node.beta)
        return (node.estimate + node.beta) / 2;
    return tryNullMove(node);
}

/// If passing the turn is good enough, a real move surely is.
std::optional<int> Searcher::tryNullMove(const Node& node) {
    constexpr int leastDepth = 3;
    const Frame& here = frame(node.ply);
    if (node.depth < leastDepth || node.estimate < node.beta || here.evaluation < node.beta ||
        frame(node.ply - 1).move.isNull() || !moverHasOfficers(here.position))
        return std::nullopt;
    const int reduction = leastDepth + node.depth / 4;
    makeMove(node.ply, Move::null());
    const int score =
        -search(node.ply + 1, node.depth - reduction, -node.beta, 1 - node.beta, !node.expectsCutoff);
    if (score < node.beta)
        return std::nullopt;
    return isMateScore(score) ? node.beta : score;
}

/// Whether a move near the horizon is too late, too hopeless or too costly to be worth a search. A check
/// never is.
bool Searcher::isFutile(const Node& node, Move move, int merit, MovePicker& picker) {
    constexpr int shallowDepth = 8;
    constexpr int captureLossPerPly = 95;
    constexpr int quietLossPerSquaredPly = 22;
    constexpr int hopelessDepth = 3;
    constexpr int hopeMargin = 110;
    constexpr int hopePerPly = 90;
    constexpr int meritPerPly = 8000;
    constexpr int poorMeritDepth = 4;
    constexpr int poorMeritPerPly = -4500;
    const Frame& here = frame(node.ply);
    if (!moverHasOfficers(here.position))
        return false;
    if (node.movesSeen >= (3 + node.depth * node.depth) / (node.isImproving ? 1 : 2))
        picker.skipQuietMovesButChecks();
    if (looksLikeCheck(here.position, move))
        return false;
    if (isNoisy(here.position, move))
        return node.depth <= shallowDepth && picker.hasReachedBadCaptures() &&
               !exchangeGainsAtLeast(here.position, move, -captureLossPerPly * node.depth);

    const int likelyDepth = std::max(
        0, node.depth - lateMoveReduction(node.depth, node.movesSeen) / plyFractions + merit / meritPerPly);
    if (likelyDepth > shallowDepth)
        return false;
    const bool isHopeless = !here.inCheck && likelyDepth <= hopelessDepth &&
                            here.evaluation + hopeMargin + hopePerPly * likelyDepth <= node.alpha;
    return isHopeless || (node.depth <= poorMeritDepth && merit < poorMeritPerPly * node.depth) ||
           !exchangeGainsAtLeast(here.position, move, -quietLossPerSquaredPly * likelyDepth * likelyDepth);
}

/// Extends the remembered move if no other comes close to it. If another is good enough too, the node
/// gets a `cutoff` instead.
int Searcher::singularExtension(const Node& node, std::optional<int>& cutoff) {
    constexpr int leastDepth = 6;
    constexpr int depthSlack = 3;
    constexpr int doubleMargin = 22;
    constexpr int mostDoubleExtensions = 5;
    const Transposition& known = node.known;
    if (node.depth < leastDepth || known.depth < node.depth - depthSlack || known.bound == Bound::Upper ||
        isMateScore(known.score) || !mayExtend(node))
        return 0;
    Frame& here = frame(node.ply);
    const int target = known.score - 3 * node.depth / 2;
    here.excluded = known.move;
    const int others = search(node.ply, (node.depth - 1) / 2, target - 1, target, node.expectsCutoff);
    here.excluded = Move();
    if (others < target)
        return !node.isPrincipal && others < target - doubleMargin &&
                       here.doubleExtensions < mostDoubleExtensions
                   ? 2
                   : 1;
    if (target >= node.beta)
        cutoff = target;
    return known.score >= node.beta || node.expectsCutoff ? -1 : 0;
}

/// For a quiet move that gives no check.
int Searcher::reductionOf(const Node& node, int merit) {
    constexpr int meritPerFraction = 10;
    if (node.isPrincipal && node.movesSeen <= (node.ply == 0 ? 3 : 2))
        return 0;
    const int plies = node.expectsCutoff + !node.isImproving - node.wasPrincipal;
    return (lateMoveReduction(node.depth, node.movesSeen) + plies * plyFractions - merit / meritPerFraction) /
           plyFractions;
}

} // namespace parlor::chess
