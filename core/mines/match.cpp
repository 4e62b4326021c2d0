#include "core/mines/match.h"

#include "core/mines/autoplay.h"
#include "core/mines/dealer.h"
#include "core/mines/replays/replay.h"
#include "core/mines/solver/guess.h"
#include "core/mines/solver/layout_counter.h"
#include "core/play/statistics.h"

#include <algorithm>
#include <chrono>
#include <climits>
#include <deque>
#include <set>
#include <utility>

namespace parlor::mines {

class Match::Autoplayer : public Process {
public:
    explicit Autoplayer(Match& match) : match_(match) {}

    [[nodiscard]] bool mustThink() const override { return planned_.empty() && !match_.game().isOver(); }

    Task<void> thought() override {
        if (!match_.game().isDealt()) {
            last_ = bestStart(match_.nextField());
            return match_.layMines(Mover::Solver, {{Move::Kind::Unmark, last_}, {Move::Kind::Open, last_}});
        }
        return makeTask(
            [sight = match_.game().sight(), last = last_](const Progress&) { return planMoves(sight, last); },
            [this](const std::vector<Move>& moves) { planned_.assign(moves.begin(), moves.end()); });
    }

private:
    State step() override {
        if (!match_.game().isOver()) {
            last_ = planned_.front().cell;
            match_.playBy(Mover::Solver, {planned_.front()});
            planned_.pop_front();
        }
        // An opening may have uncovered cells that were still to come.
        std::erase_if(planned_,
                      [this](const Move& move) { return match_.game().cover(move.cell) == Cover::Open; });
        return match_.game().isOver() ? State::Finished : State::Running;
    }

    Match& match_;
    std::deque<Move> planned_;
    Point last_;
};

void Match::beginOn(const Game& start, Origin origin, const std::string& kind, const std::string& daily) {
    begin(
        origin,
        [&] {
            putOnBoard({History(start)});
            kind_ = kind;
            if (origin == Origin::Daily)
                difficulty_ = gradeBoard(start.field(), *start.start());
        },
        daily);
}

void Match::putOnBoard(Recording next) {
    if (isReviewable())
        lastGame_ = {history(), handling_};
    record() = std::move(next.history);
    handling_ = std::move(next.handling);
    kind_.clear();
    difficulty_.reset();
    isImported_ = false;
}

void Match::beginReplay(const Recording& replay) {
    begin(Origin::Set, [&] {
        putOnBoard(replay);
        isImported_ = true;
    });
    // It has had its time and its result, neither of which is the player's own.
    SaveFile played = save();
    played.round.elapsed = std::chrono::milliseconds(score().milliseconds);
    played.round.started = played.round.over = played.round.helped = played.round.scored = true;
    played.round.outcome = outcome();
    restore(played);
}

void Match::dealNew() {
    beginOn(Game(preferences.settings().size, preferences.settings().mines), Origin::Dealt);
}

void Match::dealDay(const std::string& date) {
    const Settings days = settingsOf(Level::Intermediate, Promise::NoGuess);
    const Point start = bestStart(days);
    Rng dealer(stableHash(traits().id, date));
    beginOn(Game(deal(days, start, dealer).value(), start), Origin::Daily, categoryOf(days), date);
}

Task<void> Match::read(std::string bytes) {
    if (looksLikeReplay(bytes))
        return makeTask([bytes = std::move(bytes)](const Progress&) { return readReplay(bytes); },
                        [this](const Recording& replay) { beginReplay(replay); });
    return makeTask(
        [bytes = std::move(bytes), seed = rng().next()](const Progress&) {
            Rng dealer(seed);
            return readBoard(bytes, dealer);
        },
        [this](const Game& start) { beginOn(start, Origin::Set); });
}

void Match::openStage(std::string_view board, const Json& /*options*/) {
    Rng dealer(0);
    beginOn(readBoard(board, dealer), Origin::Set);
}

Task<void> Match::click(Point cell, bool marks) {
    const bool isOpen = game().cover(cell) == Cover::Open;
    return play(
        {marks && !isOpen ? game().markingMove(cell, preferences.usesQuestions) : game().openingMove(cell)});
}

int Match::clockMilliseconds() const {
    return static_cast<int>(std::min<std::int64_t>(round().elapsed.count(), INT_MAX));
}

void Match::movePointer(const Pointer& pointer) {
    if (isClockRunning())
        handling_.trail.add(clockMilliseconds(), pointer);
}

void Match::keepWin() {
    const Score reached = score();
    const Facts win{{"ms", reached.milliseconds},
                    {"3bv", reached.threeBv},
                    {"clicks", reached.clicks()},
                    {"marks", reached.marks}};
    offerBest(win);
    // The trends need every win, and not only the fastest.
    if (!round().scored && !round().helped && isComparable(category()))
        archive()->keepScores({{.key = round().id, .category = category(), .facts = win}});
}

Task<void> Match::playBy(Mover mover, std::vector<Move> moves) {
    const bool isBlockedByFlag = moves.size() == 1 && game().cover(moves[0].cell) == Cover::Flag;
    if (!game().isDealt() && moves.back().kind == Move::Kind::Open && !isBlockedByFlag) {
        if (preferences.promise == Promise::NoGuess)
            return layMines(mover, moves);
        runNow(layMines(mover, moves));
        return {};
    }
    for (Move& move : moves)
        move.milliseconds = clockMilliseconds();
    if (game().isDealt() && !game().isOver())
        handling_.trail.visit(moves.back().milliseconds, moves.back().cell);
    const auto make = [&] {
        const bool hasMoved = record().playAll(moves);
        if (game().state() == State::Won && mover == Mover::Person)
            keepWin();
        return hasMoved;
    };
    // Marks on a board that has no mines yet start no clock.
    if (!game().isOver() && !(game().isDealt() ? makeMove(mover, make) : edit(make))) {
        handling_.waste(moves.back());
        announce(Change::Round);
    }
    return {};
}

Task<void> Match::layMines(Mover mover, const std::vector<Move>& moves) {
    const Settings wanted = nextField();
    const Point start = moves.back().cell;
    const auto lay = [wanted, start, seed = rng().next()](const Progress& progress) {
        Rng dealer(seed);
        std::optional<Minefield> field = deal(wanted, start, dealer, progress);
        if (!field)
            throw InputError(noBoardMessage(wanted));
        const auto grade = wanted.promise == Promise::NoGuess ? gradeBoard(*field, start) : std::nullopt;
        return std::pair(std::move(*field), grade);
    };
    return makeTask(lay, [=, this](std::pair<Minefield, std::optional<Difficulty>> laid) {
        difficulty_ = laid.second;
        History dealt(Game(std::move(laid.first), start, history().start().covers()));
        for (const std::vector<Move>& step : history().line())
            dealt.playAll(step);
        record() = std::move(dealt);
        kind_ = categoryOf(wanted);
        playBy(mover, moves);
    });
}

Task<Hint> Match::hint() {
    if (game().isDealt())
        return helpWith([sight = game().sight()](const Progress&) { return findHint(sight); });
    const Hint first{Hint::Kind::Safe,
                     bestStart(nextField()),
                     {},
                     {},
                     Message("The first click is safe anywhere, and this cell is a good place for it.")};
    return [first](const Progress&) { return [first] { return Hint(first); }; };
}

Task<std::vector<double>> Match::chances() {
    return helpWith([numbers = game().sight().numbers](const Progress&) { return mineChances(numbers); });
}

Task<Review> Match::review() const {
    return makeTask(
        [lost = history()](const Progress&) {
            History<Game> before = lost;
            before.undo();
            return reviewLoss(before.current(), lost.current());
        },
        [](Review found) { return found; });
}

Task<void> Match::learnFromGame() {
    return makeTask(
        [played = Recording{history()}](const Progress& progress) { return reviewGame(played, progress); },
        [this](const GameReview& found) {
            // A pattern that is walked past many times in one game is still one thing to learn.
            std::set<Pattern> missed;
            for (const ClickReview& each : found.clicks) {
                if (each.missed && missed.insert(*each.missed).second)
                    skills.noteMiss(*each.missed);
            }
        });
}

Task<Drill> Match::drill(Pattern pattern) {
    return makeTask(
        [pattern, seed = rng().next()](const Progress& progress) {
            Rng dealer(seed);
            return dealDrill(pattern, dealer, progress);
        },
        [](std::optional<Drill> dealt) { return std::move(dealt).value(); });
}

std::unique_ptr<Process> Match::autoplayer() {
    return std::make_unique<Autoplayer>(*this);
}

std::vector<Input> Match::playAsSolver(const std::set<std::string>& /*aims*/) {
    std::vector<Input> inputs;
    const auto openCell = [&](Point cell) {
        if (game().cover(cell) == Cover::Open || game().isOver())
            return;
        inputs.push_back({cell});
        if (const Task<void> laying = play({{Move::Kind::Unmark, cell}, {Move::Kind::Open, cell}}))
            runNow(laying);
    };
    const bool isFirst = history().line().empty();
    if (game().start() || (!game().isDealt() && !isStage()))
        openCell(game().start().value_or(bestStart(nextField())));
    if (isStage() && isFirst && (game().safeCellsOpen() == 0 || !yieldsToLogic(game())))
        throw InputError(Message(
            "The field cannot be cleared without a guess. Mark a safe first cell with S, or open some."));
    if (inputs.empty()) {
        const Sight sight = game().sight();
        for (const Move& move : planMoves(sight, {})) {
            if (move.kind == Move::Kind::Open)
                openCell(move.cell);
        }
        // This player sets no flags, so a plan of nothing else leaves only a guess.
        if (inputs.empty() && !game().isOver())
            openCell(game().size().pointAt(chooseGuess(sight.numbers).value().cell));
    }
    return inputs;
}

Score Match::score() const {
    return scoreOf(history(), handling_);
}

std::optional<Recording> Match::lastGame() const {
    return isReviewable() ? Recording{history(), handling_} : lastGame_;
}

std::optional<Outcome> Match::outcome() const {
    return game().state() == State::Lost ? Outcome::Lost : wonIf(game().isOver());
}

Facts Match::facts() const {
    const Score reached = score();
    return {{"mines", game().mineCount()},
            {"3bv", reached.threeBv},
            {"clicks", reached.clicks()},
            {"flags", static_cast<int>(std::ranges::count(game().covers(), Cover::Flag))}};
}

std::string Match::dealText() const {
    return game().isDealt() ? writeField(game().field()) : "";
}

bool Match::hasRevealed() const {
    return game().isOver() || game().safeCellsOpen() > history().start().safeCellsOpen();
}

Json Match::saveGame() const {
    Json json = {{"history", toJson(history())}, {"ranking", kind_}};
    json.update(toJson(handling_));
    if (difficulty_)
        json["difficulty"] = nameIn(difficultyNames, *difficulty_);
    if (isImported_)
        json["imported"] = true;
    return json;
}

Match::Installer Match::loadGame(const Json& state) {
    Recording saved{historyFromJson(readField(state, "history"))};
    saved.handling = handlingFromJson(state, saved.history.start().size());
    return [this, saved = std::move(saved), kind = readString(state, "ranking"), grade = difficultyIn(state),
            imported = state.contains("imported") && readBool(state, "imported")] {
        record() = saved.history;
        handling_ = saved.handling;
        kind_ = kind;
        difficulty_ = grade;
        isImported_ = imported;
        if (kind.empty() && game().isDealt() && round().origin == Origin::Dealt)
            markAs(Origin::Set);
    };
}

Json Match::saveSettings() const {
    Json json = {{"preferences", toJson(preferences)}, {"skills", skills.toJson()}};
    if (lastGame_) {
        json["lastGame"] = toJson(lastGame_->history);
        json["lastGame"].update(toJson(lastGame_->handling));
    }
    return json;
}

void Match::loadSettings(const Json& json) {
    preferences = preferencesFromJson(readField(json, "preferences"));
    if (json.contains("skills"))
        skills = Skills::fromJson(json["skills"]);
    if (json.contains("lastGame")) {
        Recording last{historyFromJson(json["lastGame"])};
        last.handling = handlingFromJson(json["lastGame"], last.history.start().size());
        lastGame_ = std::move(last);
    }
}

} // namespace parlor::mines
