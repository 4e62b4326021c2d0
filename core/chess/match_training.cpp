// Puzzles, and the lessons from the player's own games.

#include "core/chess/match.h"

#include "core/chess/coach/puzzle_setting.h"

#include <functional>

namespace parlor::chess {

bool Match::dealPuzzle(std::span<const Puzzle> pool, std::string_view theme) {
    const std::optional<Exercise> exercise =
        training_.drawPuzzle(pool, theme, rng(), surroundings_.translate);
    if (exercise)
        beginOn(GameHistory::practice(*exercise), Origin::Dealt);
    return exercise.has_value();
}

void Match::dealDay(const std::string& date) {
    beginOn(GameHistory::practice(
                exerciseOf(dailyPuzzle(date), Exercise::Purpose::Daily, surroundings_.translate)),
            Origin::Daily, date);
}

bool Match::dealLesson() {
    const Lesson* lesson = training_.nextLesson(surroundings_.day());
    if (lesson != nullptr)
        beginOn(GameHistory::practice(lesson->exercise), Origin::Practice);
    return lesson != nullptr;
}

void Match::revealPuzzleMove() {
    if (history().exercise() != nullptr && history().ending() == Ending::GoalMissed)
        undo();
    if (history().restOfSolution().empty() || history().awaitsComputer())
        return;
    attempts_.current().goTo(history().tip());
    makeChessMove(Mover::Solver, history().restOfSolution().front());
}

Task<Message> Match::refute() {
    if (history().exercise() == nullptr || history().ending() != Ending::GoalMissed)
        return {};
    const MoveNode& wrong = history().tree()[history().tip()];
    return makeTask(std::bind_front(refuteAttempt, *history().exercise(),
                                    history().tree().gameAt(wrong.parent), wrong.move),
                    [this](const ReviewedMove& fault) {
                        annotate([&](GameHistory& game) { game.showRefutation(fault.refutation); });
                        return fault.verdict;
                    });
}

Task<void> Match::learnFromNextGame() {
    if (training_.unreviewed.empty() || isStage() || isReplay())
        return {};
    const UnreviewedGame& next = training_.unreviewed.front();
    return makeTask(std::bind_front(&UnreviewedGame::lessons, next, surroundings_.translate),
                    [this, pgn = next.pgn](const std::vector<Lesson>& lessons) {
                        std::erase_if(training_.unreviewed,
                                      [&](const UnreviewedGame& game) { return game.pgn == pgn; });
                        addLessons(lessons);
                    });
}

void Match::addLessons(const std::vector<Lesson>& lessons) {
    training_.addLessons(lessons, surroundings_.day());
    announce();
}

} // namespace parlor::chess
