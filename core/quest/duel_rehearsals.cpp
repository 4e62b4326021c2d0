// The games that are played against the computer. The solver takes the side to move, at full strength.
#include "core/chess/engine/opponent.h"
#include "core/chess/pgn/diagram.h"
#include "core/chess/rules/moves.h"
#include "core/chess/rules/notation.h"
#include "core/chess/rules/territory.h"
#include "core/quest/rehearsal.h"
#include "core/tictactoe/formats.h"
#include "core/tictactoe/player.h"

#include <algorithm>

namespace parlor::quest {
namespace {

chess::Opponent chessOpponentOf(const Json& options) {
    chess::Opponent opponent;
    if (options.contains("level"))
        opponent.level = readInt(options, "level", chess::lowestLevel, chess::highestLevel);
    if (options.contains("style"))
        opponent.style = readEnum<chess::Style>(options, "style", chess::styleNames);
    return opponent;
}

chess::Move chessMoveOf(const chess::Opponent& player, chess::Engine& engine, const chess::Game& game) {
    constexpr std::uint64_t nodesForAMove = 20'000;
    return chess::chooseMove(engine, game, player, {.nodes = nodesForAMove}).bestMove();
}

/// The move that holds the most squares, before and after the worst reply. The engine would rather mate.
chess::Move widestMove(const chess::Game& game) {
    const chess::Color side = game.position().sideToMove();
    const auto squaresHeld = [side](const chess::Game& reached) {
        return chess::territoryOf(reached.position()).count(side);
    };
    const auto after = [](chess::Game from, chess::Move move) {
        from.play(move);
        return from;
    };
    chess::Move best;
    int bestScore = -1;
    for (const chess::Move move : chess::legalMoves(game.position())) {
        const chess::Game moved = after(game, move);
        int kept = squaresHeld(moved);
        for (const chess::Move reply : chess::legalMoves(moved.position()))
            kept = std::min(kept, squaresHeld(after(moved, reply)));
        const bool goesOn = moved.state() == chess::GameState::Playing && moved.repetitions() == 1;
        if (const int score = goesOn ? squaresHeld(moved) + kept : 0; score > bestScore) {
            best = move;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

Rehearsal rehearseChess(const Stage& stage) {
    constexpr int mostMoves = 120;
    const std::optional<chess::Position> start = chess::readPositionText(stage.board);
    if (!start)
        throw InputError(Message("A chess challenge needs a FEN."));
    const chess::Opponent opponent = chessOpponentOf(stage.options);
    const bool wantsTerritory =
        std::ranges::count(stage.goal.aim.requirements, "territory", &Requirement::fact) > 0;
    const chess::Color side = start->sideToMove();
    const auto isPlaying = [](const chess::Game& game) { return game.state() == chess::GameState::Playing; };

    chess::Game game(*start);
    chess::Engine ours;
    chess::Engine theirs;
    Rehearsal rehearsal;
    int moves = 0;
    while (isPlaying(game) && moves < mostMoves) {
        const chess::Move move = wantsTerritory ? widestMove(game) : chessMoveOf({}, ours, game);
        rehearsal.inputs.push_back({{}, chess::toSan(game.position(), move)});
        game.play(move);
        Facts facts{{"moves", ++moves}, {"territory", chess::territoryOf(game.position()).count(side)}};
        const bool reachesGoal = stage.goal.event == "moved" && stage.goal.aim.isMetBy(facts);
        rehearsal.events.push_back({"moved", std::move(facts)});
        if (reachesGoal)
            return rehearsal;
        if (isPlaying(game))
            game.play(chessMoveOf(opponent, theirs, game));
    }
    if (moves > 0 && !isPlaying(game)) {
        const bool isMate = game.state() == chess::GameState::Checkmate;
        const char* result = !isMate ? "drawn" : game.result() == chess::winFor(side) ? "won" : "lost";
        rehearsal.events.push_back({result, {{"moves", moves}, {"checkmate", isMate ? 1 : 0}}});
    }
    return rehearsal;
}

Rehearsal rehearseTicTacToe(const Stage& stage) {
    tictactoe::Board board = tictactoe::readBoard(stage.board);
    const auto opponent = stage.options.contains("level")
                              ? readEnum<tictactoe::Level>(stage.options, "level", tictactoe::levelNames)
                              : tictactoe::Level::Master;
    const tictactoe::Mark side = board.toMove();
    const int marksAtStart = board.markCount();
    Rng rng(0);
    Rehearsal rehearsal;
    while (board.state() == tictactoe::State::Playing) {
        const bool isOurs = board.toMove() == side;
        const Point cell =
            tictactoe::chooseMove(board, isOurs ? tictactoe::Level::Master : opponent, rng).cell;
        board.play(cell);
        if (isOurs)
            rehearsal.inputs.push_back({cell});
    }
    const char* result = board.state() == tictactoe::State::Draw ? "drawn"
                         : board.winner() == side                ? "won"
                                                                 : "lost";
    if (!rehearsal.inputs.empty())
        rehearsal.events.push_back({result,
                                    {{"moves", board.markCount() - marksAtStart},
                                     {"width", board.size().width},
                                     {"height", board.size().height},
                                     {"run", board.run()}}});
    return rehearsal;
}

} // namespace parlor::quest
