#include "core/sudoku/match.h"

#include "core/sudoku/dealing/generator.h"
#include "core/sudoku/dealing/variant_dealer.h"

#include <algorithm>

namespace parlor::sudoku {

/// A fraction of a second's work, and many times what published puzzles take.
constexpr int mostGuessesInPlay = 30'000;

void Match::setSwitch(bool Preferences::* preference, bool isOn) {
    preferences_.*preference = isOn;
    if (preference == &Preferences::checkDigits && isOn && round().started)
        noteHelp();
    announce();
}

void Match::setAutoNotes(bool isOn) {
    preferences_.autoNotes = isOn;
    playAll(std::array{Move{Move::Kind::AutoNotes, 0, isOn ? 1 : 0}});
}

Game Match::freshGame(const Diagram& puzzle) const {
    Game fresh(puzzle);
    fresh.play({Move::Kind::AutoNotes, 0, preferences_.autoNotes ? 1 : 0});
    return fresh;
}

void Match::beginOn(const Game& start, const Source& source, const std::string& daily) {
    begin(
        source.origin,
        [&] {
            record() = History(start);
            source_ = source;
        },
        daily);
}

Task<void> Match::dealing(const Variant& variant, Level level) {
    return makeTask(
        [variant, level, dealer = rng()](const Progress& progress) {
            Rng used = dealer;
            Diagram puzzle = deal(variant, level, used, progress);
            return std::pair(std::move(puzzle), used);
        },
        [this, variant, level](const std::pair<Diagram, Rng>& dealt) {
            rng() = dealt.second;
            preferences_.variant = variant;
            preferences_.level = level;
            beginOn(freshGame(dealt.first), {Origin::Dealt, std::min(level, variant.highestLevel())});
        });
}

std::string Match::kind() const {
    const std::string variant = Variant::of(game().shape()).id();
    return (variant.empty() ? variant : variant + ' ') + nameIn(levelIds, source_.level);
}

void Match::dealDay(const std::string& date) {
    beginOn(freshGame(dailyPuzzle(date)), {Origin::Daily, dailyLevel}, date);
}

Task<Step> Match::dealPractice(Technique technique) {
    return makeTask(
        [technique, seed = rng().next()](const Progress& progress) {
            Rng dealer(seed);
            return sudoku::dealPractice(technique, dealer, progress);
        },
        [this, technique](const std::optional<Practice>& practice) {
            beginOn(practice->game, {Origin::Practice, levelOf(technique), technique});
            practiceStep_ = practice->step;
            return practice->step;
        });
}

void Match::openStage(std::string_view board, const Json& /*options*/) {
    beginOn(readImport(board).first, {});
}

void Match::adopt(Import imported, const std::string& name, const std::string& path) {
    if (imported.puzzles.size() > 1) {
        const auto unsolved = std::ranges::find_if_not(
            imported.puzzles, [this](const Diagram& puzzle) { return wasSolved(puzzle); });
        const int first =
            unsolved == imported.puzzles.end() ? 0 : static_cast<int>(unsolved - imported.puzzles.begin());
        collection_ = {name, path, std::move(imported.puzzles), first, std::move(imported.played)};
        keepCollection();
        playItem(collection_.puzzles[first]);
    } else if (imported.first == Game(imported.puzzles[0])) {
        openPuzzle(imported.puzzles[0]);
    } else {
        beginOn(imported.first, {});
    }
}

bool Match::isInCollection() const {
    return collection_.current < collection_.size() &&
           collection_.puzzles[collection_.current] == game().givens();
}

void Match::playFromCollection(int index) {
    if (index < 0 || index >= collection_.size() || (index == collection_.current && isInCollection()))
        return;
    collection_.current = index;
    playItem(collection_.puzzles[index]);
}

void Match::playItem(const Diagram& puzzle) {
    if (resume(puzzleText(puzzle)))
        return;
    if (const auto played = collection_.played.find(puzzle.classic().value_or(Board{}));
        played != collection_.played.end())
        beginOn(played->second, {});
    else
        openPuzzle(puzzle);
}

void Match::keepCollection() {
    archive()->keepPart(collectionPart, toJson(collection_));
}

void Match::describe(Summary& summary) const {
    if (source_.origin == Origin::Set)
        summary.place = dealText();
    if (isInCollection())
        summary.title = collection_.name + " #" + std::to_string(collection_.current + 1);
}

void Match::refillCollection(std::vector<Diagram> puzzles) {
    if (collection_.puzzles.empty() && collection_.current < std::ssize(puzzles))
        collection_.puzzles = std::move(puzzles);
    announce();
}

void Match::follow(Change change) {
    if (change == Change::Edit || change == Change::Round)
        return;
    if (std::exchange(searched_, game().puzzle()) != game().puzzle())
        solutions_ = search(game().puzzle(), {.guesses = mostGuessesInPlay});
    hint_.reset();
    hasJustSpotted_ = change == Change::Move && practiceStep_ &&
                      std::ranges::any_of(history().line().back(), [this](const Move& move) {
                          return carriesOut(move, *practiceStep_);
                      });
    if (change == Change::Deal || hasJustSpotted_)
        practiceStep_.reset();
    if (outcome() && source_.origin == Origin::Set && round().started)
        solved_.insert(fingerprintOf(game().givens()));
}

std::optional<Clash> Match::use(Tool tool, CellSet cells, int value) {
    if (outcome())
        return std::nullopt;
    const std::vector<Move> moves = movesFor(game(), tool, cells, value, preferences_.keepDuplicates);
    const bool writesDigit =
        !moves.empty() && (moves[0].kind == Move::Kind::Enter || moves[0].kind == Move::Kind::EnterAnyway);
    makeMove(Mover::Person, [&] {
        if (!record().playAll(moves))
            return false;
        if (writesDigit && checkedCells().meets(cells))
            noteHelp();
        return true;
    });
    const Shape& shape = game().shape();
    for (const Move& move : moves) {
        const CellSet clashes = writesDigit ? clashesWith(game().board(), move.cell, value) : CellSet();
        if (clashes.empty())
            continue;
        std::vector<Message> units;
        for (const int unit : shape.unitsOf(move.cell)) {
            if (clashes.meets(shape.unit(unit)))
                units.push_back(shape.unitName(unit));
        }
        return Clash{move.cell, units.empty() ? Message("%1 is already in this cage.", value)
                                              : Message("%1 is already in %2.", value, Message::list(units))};
    }
    return std::nullopt;
}

Message Match::fillIn() {
    if (solutions_.count() == 0 || game().isSolved())
        return faultOfPuzzle();
    const bool isUnique = solutions_.isUnique();
    if (game().isBlankSheet() && isUnique)
        openPuzzle(game().board());
    // Of several solutions, prefer one that keeps the player's digits.
    const Findings kept = search(game().board(), {1, mostGuessesInPlay});
    practiceStep_.reset();
    playAll(movesToSolve(game(), (kept.count() > 0 ? kept : solutions_).solutions[0]), Mover::Solver);
    return isUnique ? Message("This is the solution. Undo takes it back.")
                    : Message("This is one of several solutions. Undo takes it back.");
}

Message Match::faultOfPuzzle() const {
    if (const CellSet clashes = clashingCells(game().puzzle()); !clashes.empty())
        return Message("This puzzle has no solution: the %1 in %2 is repeated.",
                       game().puzzle()[clashes.first()], game().shape().cellName(clashes.first()));
    if (const CellSet broken = cellsBreakingRules(game().puzzle()); !broken.empty())
        return Message("This puzzle has no solution: the cage at %1 cannot make its sum.",
                       game().shape().cellName(broken.first()));
    if (!solutions_.isSettled)
        return Message("This puzzle is too open for Parlor to tell quickly whether it has one solution.");
    if (solutions_.count() == 0)
        return Message("This puzzle has no solution, though no given repeats.");
    return solutions_.isUnique()
               ? Message()
               : Message("This puzzle has several solutions, so logic alone cannot finish it.");
}

CellSet Match::checkedCells() const {
    return preferences_.checkDigits && solutions_.isUnique() && !game().isBlankSheet()
               ? wrongCells(game(), solutions_.solutions[0])
               : CellSet();
}

Task<void> Match::hint() {
    const auto show = [this](std::optional<Hint> found, HintStage stage) {
        hint_ = std::move(found);
        hintStage_ = stage;
        linksTold_ = stage == HintStage::Answer ? linksTold_ : 0;
        noteHelp();
        announce();
    };
    if (hint_ && hintStage_ == HintStage::Why && linksTold_ < std::ssize(hint_->words.links)) {
        ++linksTold_;
        announce();
        return {};
    }
    if (hint_ && hintStage_ != HintStage::Answer) {
        // This hint's drawing should outlast its own move.
        const Hint taken = *hint_;
        const bool isAnswer = hintStage_ == HintStage::Why;
        if (isAnswer) {
            practiceStep_.reset();
            playAll(taken.moves, Mover::Solver);
        }
        if (!outcome())
            show(taken, isAnswer ? HintStage::Answer : HintStage::Why);
        return {};
    }
    if (!solutions_.isUnique())
        throw InputError(faultOfPuzzle());
    if (game().isBlankSheet())
        openPuzzle(game().board());
    return makeTask([position = game(), solution = solutions_.solutions[0]](
                        const Progress&) { return findHint(position, solution); },
                    [show](std::optional<Hint> found) { show(std::move(found), HintStage::Where); });
}

void Match::skipLinks() {
    if (!hint_)
        return;
    linksTold_ = static_cast<int>(hint_->words.links.size());
    announce();
}

void Match::dismissHint() {
    if (std::exchange(hint_, std::nullopt))
        announce();
}

std::vector<Input> Match::playAsSolver(const std::set<std::string>& /*aims*/) {
    if (!solutions_.isUnique())
        throw InputError(solutions_.count() == 0 ? Message("The puzzle has no solution.")
                                                 : Message("The puzzle has several solutions."));
    const CellSet open = wrongCells(game(), solutions_.solutions[0]) | emptyCells(game().board());
    if (open.empty())
        return {};
    const int cell = open.first();
    const int digit = solutions_.solutions[0][cell];
    playAll(std::array{Move{Move::Kind::EnterAnyway, cell, digit}});
    return {{{game().shape().columnOf(cell), game().shape().rowOf(cell)}, std::to_string(digit)}};
}

Facts Match::facts() const {
    return {{"moves", static_cast<double>(history().line().size())},
            {"givens", filledCells(game().givens()).size()}};
}

Json Match::saveGame() const {
    return {{"game", toJson(history())}, {"origin", toJson(source_)}};
}

std::set<std::uint64_t> Match::withSolvedOf(const Json& json) const {
    std::set<std::uint64_t> solved = solved_;
    for (const Json& fingerprint : json.contains("solved") ? readArray(json, "solved") : Json::array()) {
        if (!fingerprint.is_number_unsigned())
            throw InputError(Message("The list of solved puzzles is damaged."));
        solved.insert(fingerprint.get<std::uint64_t>());
    }
    return solved;
}

Match::Installer Match::loadGame(const Json& state) {
    const bool bringsCollection = collection_.name.empty() && state.contains("collection");
    return
        [this, saved = historyFromJson(readField(state, "game")),
         source = sourceFromJson(readField(state, "origin")), solved = withSolvedOf(state),
         brought = bringsCollection ? std::optional(collectionFromJson(state["collection"])) : std::nullopt] {
            record() = saved;
            source_ = source;
            solved_ = solved;
            if (brought && !brought->name.empty()) {
                collection_ = *brought;
                keepCollection();
            }
            if (source.origin == Origin::Set || source.origin == Origin::Practice)
                markAs(source.origin);
        };
}

Json Match::saveSettings() const {
    return {{"preferences", toJson(preferences_)}, {"item", collection_.current}, {"solved", solved_}};
}

void Match::loadSettings(const Json& json) {
    preferences_ = preferencesFromJson(readField(json, "preferences"));
    solved_ = withSolvedOf(json);
    // The first format kept the collection among the settings.
    if (json.contains("collection")) {
        collection_ = collectionFromJson(json["collection"]);
        keepCollection();
    } else if (const Json kept = archive()->part(collectionPart); !kept.is_null()) {
        collection_ = collectionFromJson(kept);
    }
    if (json.contains("item")) {
        const int item = readInt(json, "item", 0, INT_MAX);
        collection_.current = collection_.puzzles.empty() || item < collection_.size() ? item : 0;
    }
}

} // namespace parlor::sudoku
