#include "core/snake/match.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor::snake {
namespace {

constexpr std::array<std::string_view, 5> paceNames{"stepped", "slow", "normal", "fast", "frantic"};
constexpr std::array<std::string_view, 6> modeNames{"plain",    "classic",     "campaign",
                                                    "computer", "two-players", "daily"};

Game placeholderGame() {
    Rng rng(0);
    return Game(deal({}, rng));
}

Json writeSettings(const Settings& settings) {
    return {{"width", settings.size.width},
            {"height", settings.size.height},
            {"poison", settings.poison},
            {"wraps", settings.wraps},
            {"layout", nameIn(layoutNames, settings.layout)}};
}

Settings readSettings(const Json& json) {
    const Size size{readInt(json, "width", shortestSideForLayouts, longestSide),
                    readInt(json, "height", shortestSideForLayouts, longestSide)};
    return {size, readInt(json, "poison", 0, mostPoison(size)), readBool(json, "wraps"),
            readEnum<Layout>(json, "layout", layoutNames)};
}

void writeMode(const Choice& choice, Json& json) {
    json["mode"] = nameIn(modeNames, choice.mode);
    json["level"] = choice.level + 1;
    json["skill"] = nameIn(skillNames, choice.skill);
}

/// A save that names no mode is of the plain game.
Choice readMode(const Json& json, const Settings& board) {
    if (!json.contains("mode"))
        return {.board = board};
    return {readEnum<Mode>(json, "mode", modeNames), board, readInt(json, "level", 1, levelCount) - 1,
            readEnum<Skill>(json, "skill", skillNames)};
}

bool isForTwo(Mode mode) {
    return mode == Mode::Computer || mode == Mode::TwoPlayers;
}

Match::Hint hintFor(const Game& game) {
    const Autopilot guide(game);
    const std::vector<Point> plan = guide.plan();
    if (guide.aim() == Autopilot::Aim::Food && plan.size() > 1 && plan[1] == game.food())
        return {plan, Message("The food is one step away. The faint line leads on to your tail, so you "
                              "cannot be shut in.")};
    if (guide.aim() == Autopilot::Aim::Food)
        return {plan, Message("The bold line reaches the food in %1 steps. The faint one leads on to your "
                              "tail, so you cannot be shut in.",
                              std::ranges::find(plan, *game.food()) - plan.begin())};
    if (guide.aim() != Autopilot::Aim::Escape)
        return {plan,
                Message("There is no safe way to the food yet. The line follows your tail until there is.")};
    if (plan.size() > 1)
        return {
            plan,
            Message("You are cut off from your tail. The line plays for time, until the body moves away.")};
    return {plan, Message("Every step from here is fatal. Undo takes steps back.")};
}

/// The autopilot's next steps, and itself after them.
struct Flight {
    Autopilot autopilot;
    std::vector<Steering> moves{};
};

Flight planFlight(Game game, const std::optional<Autopilot>& autopilot, int steps) {
    Flight flight{autopilot ? *autopilot : Autopilot(game)};
    while (std::ssize(flight.moves) < steps && flight.autopilot.aim() != Autopilot::Aim::GiveUp &&
           game.play(flight.autopilot.direction())) {
        flight.moves.push_back({game.heading()});
        flight.autopilot.observe(game);
    }
    return flight;
}

} // namespace

int stepsPerSecond(Pace pace) {
    constexpr std::array speeds{0, 5, 8, 12, 18};
    return speeds[static_cast<std::size_t>(pace)];
}

Match::Match()
    : MatchOf({.id = "snake",
               .hasDaily = true,
               .hasClock = false,
               .isRealTime = true,
               .bestBy = "length",
               .wantsMost = true},
              placeholderGame()) {}

void Match::beginOn(Game start, Choice choice, Origin origin, const std::string& daily) {
    begin(
        origin,
        [&] {
            if (history().size() > 0)
                lastGame_ = history();
            if (choice.mode != choice_.mode || choice.skill != choice_.skill)
                duelsWon_ = {};
            record() = History(std::move(start));
            choice_ = choice;
            slowestPace_ = pace_;
        },
        daily);
}

void Match::dealNew() {
    const Setup setup = next.mode == Mode::Campaign  ? setupOf(levels()[next.level])
                        : next.mode == Mode::Classic ? dealClassic(rng())
                        : isForTwo(next.mode)        ? dealDuel(rng())
                                                     : deal(next.board, rng());
    // A game between two people is nobody's result.
    beginOn(Game(setup), next, next.mode == Mode::TwoPlayers ? Origin::Practice : Origin::Dealt);
}

void Match::dealDay(const std::string& date) {
    beginOn(Game(dealForDay(date)), {.mode = Mode::Daily}, Origin::Daily, date);
}

Sequel Match::sequel() const {
    if (choice_.mode == Mode::Campaign)
        return game().state() == State::Won && choice_.level + 1 < levelCount ? Sequel::NextLevel
                                                                              : Sequel::SameLevel;
    const bool isRace = round().origin == Origin::Practice && !game().isDuel();
    return choice_.mode == Mode::Daily || isRace ? Sequel::Practice : Sequel::NewDeal;
}

void Match::playOn() {
    if (sequel() == Sequel::Practice) {
        beginOn(history().start(), choice_, Origin::Practice);
        return;
    }
    next.mode = choice_.mode;
    if (choice_.mode == Mode::Campaign)
        next.level = choice_.level + (sequel() == Sequel::NextLevel ? 1 : 0);
    dealNew();
}

void Match::raceBestRun() {
    if (const BestRun* run = bestRun())
        beginOn(Game(readBoard(run->start)), choice_, Origin::Practice);
}

void Match::open(std::string_view bytes) {
    const Game start(readBoard(bytes));
    Choice choice = next;
    choice.mode = start.isDuel() ? (next.mode == Mode::TwoPlayers ? next.mode : Mode::Computer)
                  : start.score() && start.goal() == start.fullLength() ? Mode::Classic
                                                                        : Mode::Plain;
    beginOn(start, choice, Origin::Set);
}

void Match::openStage(std::string_view board, const Json& options) {
    const Setup setup = readBoard(board);
    pace_ = options.contains("pace") ? readEnum<Pace>(options, "pace", paceNames) : pace_;
    beginOn(Game(setup), {.mode = setup.rival.empty() ? Mode::Plain : Mode::Computer}, Origin::Set);
}

void Match::follow(Change change) {
    if (change == Change::Deal || change == Change::Seek || game().isOver()) {
        turns_ = {};
        isPiloted_ = false;
        autopilot_.reset();
    }
    if (change == Change::Deal || change == Change::Seek)
        isBestRun_ = false;
    if (change == Change::Deal) {
        ghost_.reset();
        if (const BestRun* run = bestRun(); run != nullptr && run->start == writeBoard(history().start()))
            ghost_.emplace(history().start(), run->steps);
    }
    if (ghost_)
        ghost_->keepUpWith(game().steps());
}

const BestRun* Match::bestRun() const {
    const BestRun* run = round().origin == Origin::Set ? nullptr : records_.best(kind());
    const bool isOfAnotherDay =
        run != nullptr && choice_.mode == Mode::Daily && run->start != writeBoard(history().start());
    return isOfAnotherDay ? nullptr : run;
}

int Match::speed() const {
    constexpr int topGear = 13;
    // Neither of two players can be left to make the steps.
    if (choice_.mode == Mode::TwoPlayers)
        return stepsPerSecond(std::max(pace_, Pace::Slow));
    const bool speedsUp = choice_.mode == Mode::Classic && pace_ != Pace::Stepped;
    return stepsPerSecond(pace_) + (speedsUp ? std::min(game().gear(), topGear) - 1 : 0);
}

void Match::setPace(Pace pace) {
    pace_ = pace;
    if (!game().isOver())
        slowestPace_ = history().size() == 0 ? pace : std::min(slowestPace_, pace);
    announce();
}

void Match::turn(Direction direction, std::size_t snake) {
    turns_[snake].push(direction, game().snakes()[snake].heading);
}

void Match::advance() {
    Steering steering{turns_[0].pop(game().heading())};
    if (game().isDuel())
        steering[1] = choice_.mode == Mode::TwoPlayers ? turns_[1].pop(game().snakes()[1].heading)
                                                       : chase(game(), 1, choice_.skill);
    takeSteps(Mover::Person, {&steering, 1});
}

void Match::takeSteps(Mover mover, std::span<const Steering> moves) {
    makeMove(mover, [&] {
        const int before = game().steps();
        // Playing on after the end takes an Undo, which is help.
        const bool isOwnWork = mover == Mover::Person && !round().helped;
        for (const Steering& move : moves) {
            const int length = game().length();
            if (!record().play(move))
                break;
            if (game().length() > length) {
                raise("grew", facts());
                offerBest({{"length", game().length()}});
            }
        }
        const bool hasMoved = game().steps() > before;
        isBestRun_ = isBestRun_ && !hasMoved;
        if (hasMoved && game().isOver() && isOwnWork)
            keepRecords();
        return hasMoved;
    });
}

void Match::keepRecords() {
    if (game().isDuel()) {
        if (outcome() != Outcome::Drawn)
            ++duelsWon_[outcome() == Outcome::Won ? 0 : 1];
    } else if (round().origin != Origin::Set) {
        if (choice_.mode == Mode::Campaign)
            records_.award(choice_.level, starsFor(levels()[choice_.level], game()));
        isBestRun_ = game().length() > startLength && records_.offer(kind(), BestRun::of(history()));
    }
}

bool Match::hasSetOwnBest() const {
    // Plain games may have bests from before their runs were kept.
    return (choice_.mode != Mode::Plain || round().origin != Origin::Dealt) && isBestRun_;
}

void Match::setPiloted(bool isOn) {
    turns_ = {};
    autopilot_.reset();
    isPiloted_ = isOn && canHint();
    if (isPiloted_)
        noteHelp();
    announce();
}

Task<bool> Match::fly(int steps) {
    return makeTask([position = game(), pilot = autopilot_,
                     steps](const Progress&) { return planFlight(position, pilot, steps); },
                    [this](Flight flight) {
                        if (!isPiloted_)
                            return true;
                        const bool givesUp = flight.autopilot.aim() == Autopilot::Aim::GiveUp;
                        autopilot_ = std::move(flight.autopilot);
                        takeSteps(Mover::Solver, flight.moves);
                        if (givesUp)
                            setPiloted(false);
                        return !givesUp;
                    });
}

Task<Match::Hint> Match::hint() {
    return helpWith([position = game()](const Progress&) { return hintFor(position); });
}

std::vector<Input> Match::playAsSolver(const std::set<std::string>& /*aims*/) {
    const int before = game().steps();
    if (game().isDuel()) {
        turn(chase(game(), 0));
        advance();
    } else {
        Flight flight = planFlight(game(), autopilot_, 1);
        autopilot_ = std::move(flight.autopilot);
        takeSteps(Mover::Person, flight.moves);
    }
    if (game().steps() == before || outcome() == Outcome::Lost)
        throw InputError(Message("The autopilot grew only to %1.", game().length()));
    return {{stepOf(game().heading())}};
}

const History<Game>* Match::lastGame() const {
    return game().isOver() && history().size() > 0 ? &history() : lastGame_ ? &*lastGame_ : nullptr;
}

std::optional<Outcome> Match::outcome() const {
    if (!game().isOver())
        return std::nullopt;
    const bool hasWon = game().state() == State::Won;
    if (game().isDuel() && hasWon == (game().snakes()[1].state == State::Won))
        return Outcome::Drawn;
    return hasWon ? Outcome::Won : Outcome::Lost;
}

std::string Match::kind() const {
    const std::string paceName = nameIn(paceNames, slowestPace_);
    switch (choice_.mode) {
    case Mode::Plain: break;
    case Mode::Classic: return "classic-" + paceName;
    case Mode::Campaign: return fmt::format("level-{}", choice_.level + 1);
    case Mode::Computer: return fmt::format("computer-{}-{}", nameIn(skillNames, choice_.skill), paceName);
    case Mode::TwoPlayers:
    case Mode::Daily: return nameIn(modeNames, choice_.mode);
    }
    const Settings& board = choice_.board;
    return fmt::format("{}-{}-{}-poison{}-{}", toText(board.size), nameIn(layoutNames, board.layout),
                       board.wraps ? "wrapping" : "walls", board.poison, paceName);
}

/// A board that is written down in mid-game keeps these.
std::string Match::dealText() const {
    std::string tiles = fmt::format("{} {} {} ", game().seed(), game().goal(), game().arena().wraps);
    for (const Tile tile : game().arena().tiles)
        tiles += static_cast<char>(tile);
    return game().seed() == 0 ? text() : tiles;
}

Json Match::saveGame() const {
    Json json = {{"slowestPace", nameIn(paceNames, slowestPace_)},
                 {"ranked", round().origin != Origin::Set},
                 {"board", writeSettings(choice_.board)},
                 {"game", writeSteps(history())}};
    writeMode(choice_, json["board"]);
    return json;
}

Match::Installer Match::loadGame(const Json& state) {
    History<Game> loaded = readSteps(readField(state, "game"));
    const Choice choice = state.contains("board") ? readMode(state["board"], readSettings(state["board"]))
                                                  : Choice{.board = readSettings(state)};
    if (isForTwo(choice.mode) != loaded.start().isDuel())
        throw InputError(Message("The saved game's mode does not fit the number of its snakes."));
    return [this, saved = std::move(loaded), choice,
            slowest = readEnum<Pace>(state, "slowestPace", paceNames), isDealt = readBool(state, "ranked")] {
        record() = saved;
        choice_ = choice;
        slowestPace_ = game().isOver() ? slowest : std::min(slowest, pace_);
        if (!isDealt)
            markAs(Origin::Set);
    };
}

Json Match::saveSettings() const {
    Json json = writeSettings(next.board);
    writeMode(next, json);
    records_.write(json);
    json["pace"] = nameIn(paceNames, pace_);
    if (lastGame_)
        json["lastGame"] = writeSteps(*lastGame_);
    return json;
}

void Match::loadSettings(const Json& json) {
    records_.merge(json);
    next = readMode(json, readSettings(json));
    next.mode = next.mode == Mode::Daily ? Mode::Plain : next.mode;
    pace_ = readEnum<Pace>(json, "pace", paceNames);
    if (json.contains("lastGame"))
        lastGame_ = readSteps(json["lastGame"]);
}

} // namespace parlor::snake
