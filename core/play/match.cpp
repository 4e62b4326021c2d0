#include "core/play/match.h"

#include <climits>

namespace parlor {

void Match::setArchive(std::shared_ptr<Archive> archive) {
    archive_ = std::move(archive);
    for (const KeptScore& score : traits_.bestBy.empty() ? std::vector<KeptScore>() : archive_->scores())
        improve(score);
}

void Match::dealDaily(const std::string& date) {
    if (round_.daily != date && !resume(date))
        dealDay(date);
}

bool Match::resume(const std::string& place) {
    if (summary().place == place && summary().hasWork) {
        announce(Change::Deal);
        return true;
    }
    const auto places = archive_->places();
    const std::optional<SaveFile> save =
        places.contains(place) ? archive_->game(places.at(place)) : std::nullopt;
    if (save) {
        listener_->leaving();
        restore(*save);
    }
    return save.has_value();
}

void Match::showStep(std::size_t step) {
    isReplay_ = true;
    steps().seek(step);
    announce(Change::Seek);
}

Summary Match::summary() const {
    Summary summary{.level = category(),
                    .place = round_.daily,
                    .outcome = outcome(),
                    .moves = static_cast<int>(timeline().size()),
                    .hasWork = round_.isTouched(),
                    .hasSecrets = hasSecrets()};
    describe(summary);
    return summary;
}

void Match::setUp(std::string_view board, const Json& options) {
    isStage_ = true;
    openStage(board, options);
}

std::uint64_t Match::boardKey() const {
    const std::string board = dealText();
    return board.empty() ? 0 : stableHash(traits_.id, board);
}

void Match::begin(Origin origin, const Installer& install, const std::string& daily) {
    if (round_.id != 0)
        listener_->leaving();
    if (ledger_.knows(round_))
        ledger_.note(round(), hasRevealed());
    stopwatch_ = {};
    hasSetBest_ = false;
    round_ = Round::fresh();
    round_.origin = origin;
    round_.daily = daily;
    install();

    // A random deal that happens to repeat an old one is new to the player, and practice is there to be
    // repeated, so neither is looked up.
    const std::uint64_t key =
        origin == Origin::Dealt || origin == Origin::Practice || isStage_ ? 0 : boardKey();
    if (key != 0) {
        round_.deal = ledger_.file(key, round_.deal);
        ledger_.recall(round_);
        ledger_.note(round_, false);
    } else if (origin == Origin::Set && !isStage_) {
        round_.origin = Origin::Dealt;
    }
    // Taking back the last move of a finished game and making it again is no win of one's own.
    round_.helped = round_.helped || outcome().has_value();
    announce(Change::Deal);
}

bool Match::makeMove(Mover mover, const std::function<bool()>& play) {
    const bool wasDecided = outcome().has_value();
    if (!play())
        return false;
    settleClock();
    if (steps().cursor() > 0)
        steps().setTimeOf(steps().cursor() - 1, round_.elapsed);
    if (mover != Mover::Opponent) {
        round_.started = true;
        ++round_.changes;
    }
    // A win's time stands for good. Playing on after a loss runs the clock again, as a helped game.
    const bool playsOn = round_.over && round_.outcome != Outcome::Won;
    round_.over = round_.over && !playsOn;
    if (playsOn || mover == Mover::Solver)
        noteHelp();
    const bool isPassing = traits_.isRealTime && mover == Mover::Solver && !outcome();
    conclude(mover == Mover::Opponent ? Change::Reply
             : isPassing              ? Change::Passing
                                      : Change::Move,
             !wasDecided && outcome());
    return true;
}

bool Match::edit(const std::function<bool()>& apply, Change change) {
    const bool wasDecided = outcome().has_value();
    if (!apply())
        return false;
    ++round_.changes;
    conclude(change, !wasDecided && outcome());
    return true;
}

bool Match::travel(bool goesBack, const std::function<bool()>& go) {
    const bool isHelp = goesBack && hasRevealed();
    const bool wasDecided = outcome().has_value();
    if (!go())
        return false;
    if (isHelp)
        noteHelp();
    conclude(Change::Seek, !wasDecided && outcome() && round_.started && !round_.over);
    return true;
}

void Match::conclude(Change change, bool hasEnded) {
    if (!hasEnded) {
        announce(change);
        return;
    }
    const Outcome result = *outcome();
    round_.over = true;
    settleClock();
    Conclusion conclusion{.result = {.round = round_.id,
                                     .game = std::string(traits_.id),
                                     .level = category(),
                                     .date = {},
                                     .outcome = result,
                                     .time = round_.elapsed,
                                     .helped = round_.helped,
                                     .daily = round_.daily,
                                     .points = points()},
                          .isFirst = !round_.scored,
                          .isRanked = isRanked()};
    conclusion.isRecord = (conclusion.isRanked && hasSetBest_) || hasSetOwnBest();
    round_.scored = true;
    round_.outcome = round_.outcome.value_or(result);
    raise(nameIn(outcomeNames, result), facts());
    announce(change);
    listener_->ended(conclusion);
}

void Match::announce(Change change) {
    follow(change);
    settleClock();
    std::vector<GameEvent> events = std::exchange(events_, {});
    listener_->changed(change);
    for (GameEvent& event : events) {
        event.facts["seconds"] = std::chrono::duration<double>(round_.elapsed).count();
        event.facts["helped"] = round_.helped ? 1 : 0;
        listener_->happened(event);
    }
}

bool Match::expose(Exposure exposure) {
    const bool isHelp = exposure == Exposure::Solution
                            ? round_.started || round_.origin != Origin::Dealt || !dealText().empty()
                            : exposure == Exposure::Secrets && hasSecrets();
    const bool wasHelped = round_.helped;
    if (isHelp)
        noteHelp();
    if (exposure != Exposure::Solution) {
        if (const std::uint64_t key = boardKey(); key != 0)
            ledger_.file(key, round_.deal);
        ledger_.note(round(), hasRevealed());
    }
    if (exposure != Exposure::Solution || round_.helped != wasHelped)
        announce(Change::Round);
    return isHelp && round_.helped;
}

const Facts* Match::best(const std::string& category) const {
    return bests_.contains(category) ? &bests_.at(category) : nullptr;
}

Task<bool> Match::checkRecord(const Conclusion& conclusion) const {
    const bool goesByTime = traits_.bestBy.empty() && traits_.hasClock && conclusion.isRanked &&
                            conclusion.result.outcome == Outcome::Won;
    if (!goesByTime)
        return {};
    return makeTask([result = conclusion.result, archive = archive_](
                        const Progress&) { return archive->timeToBeat(result) > result.time; },
                    [](bool isRecord) { return isRecord; });
}

bool Match::improve(const KeptScore& score) {
    const auto merit = [this](const Facts& each) {
        return each.find(traits_.bestBy)->second * (traits_.wantsMost ? 1 : -1);
    };
    const bool isBest =
        score.facts.contains(traits_.bestBy) &&
        (!bests_.contains(score.category) || merit(score.facts) > merit(bests_[score.category]));
    if (isBest)
        bests_[score.category] = score.facts;
    return isBest;
}

bool Match::keepIfBest(const KeptScore& score) {
    const bool isBest = improve(score);
    if (isBest)
        archive_->keepScores({score});
    return isBest;
}

void Match::offerBest(const Facts& facts) {
    hasSetBest_ =
        (isRanked() && keepIfBest({.key = round_.id, .category = category(), .facts = facts})) || hasSetBest_;
}

std::vector<KeptScore> Match::bestsIn(const Json& json) const {
    std::vector<KeptScore> bests;
    for (const Json& each : json.contains("bests") ? readArray(json, "bests") : Json::array()) {
        KeptScore& best =
            bests.emplace_back(KeptScore{stableHash(traits_.id, toText(each)), readString(each, "ranking")});
        best.facts[std::string(traits_.bestBy)] = readInt(each, traits_.bestBy, 0, INT_MAX);
        for (const auto& [name, value] : each.items()) {
            if (name != "ranking")
                best.facts[name] = asInt(value, name, 0, INT_MAX);
        }
    }
    return bests;
}

bool Match::isRanked() const {
    return !round_.scored && !round_.helped && isComparable(category());
}

std::string Match::category() const {
    return round_.origin == Origin::Set        ? std::string(setCategory)
           : round_.origin == Origin::Practice ? std::string(practiceCategory)
                                               : kind();
}

Round Match::round() const {
    Round current = round_;
    current.elapsed += stopwatch_.peek(now());
    return current;
}

void Match::setHeld(bool held) {
    isHeld_ = held;
    settleClock();
}

void Match::markAs(Origin origin) {
    round_.origin = origin;
    round_.daily.clear();
}

void Match::startClock() {
    round_.started = true;
    settleClock();
}

void Match::rewindClock() {
    stopwatch_ = {};
    round_.elapsed = {};
    round_.started = round_.over = false;
}

void Match::settleClock() {
    round_.elapsed +=
        stopwatch_.lap(now(), round_.started && !round_.over && !isHeld_ && !isReplay_ && isTimed());
}

SaveFile Match::save() const {
    SaveFile save{std::string(traits_.id), round(), saveGame()};
    save.state["version"] = traits_.version;
    return save;
}

void Match::restore(const SaveFile& save) {
    checkGame(save, traits_.id, traits_.version);
    const Installer install = loadGame(save.state);
    for (const KeptScore& best : bestsIn(save.state))
        keepIfBest(best);
    hasSetBest_ = false;
    const bool isFirst = round_.id == 0 || isStage_;
    if (!isFirst && (ledger_.knows(round_) || round_.deal == save.round.deal))
        ledger_.note(round(), hasRevealed());
    stopwatch_ = {};
    round_ = save.round;
    install();
    // A file can be opened again, so its deal is remembered from now on.
    if (!isFirst) {
        ledger_.recall(round_);
        ledger_.note(round_, hasRevealed());
    }
    announce(Change::Deal);
}

Json Match::settings() const {
    Json json = saveSettings();
    json["deals"] = ledger_.toJson();
    return json;
}

void Match::restoreSettings(const Json& json) {
    Ledger ledger = json.contains("deals") ? Ledger::fromJson(json["deals"]) : Ledger();
    loadSettings(json);
    ledger_ = std::move(ledger);
}

} // namespace parlor
