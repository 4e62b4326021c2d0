#pragma once

#include "core/base/rng.h"
#include "core/play/archive.h"
#include "core/play/history.h"
#include "core/play/ledger.h"
#include "core/play/stopwatch.h"
#include "core/play/task.h"

namespace parlor {

/// Why a match is not as it was.
enum class Change {
    /// Another game is on the board.
    Deal,
    /// The player moved, or had a solver move.
    Move,
    /// The computer moved, as the opponent.
    Reply,
    /// Undo, Redo or Restart.
    Seek,
    /// Something is different that is no move: a comment, a setting, the move in view.
    Edit,
    /// One of many moves or strokes that follow one another too fast to save each.
    Passing,
    /// Only the round is: it now counts as helped.
    Round,
};

/// What something outside the game, such as a file or a demonstration, lets the player see.
enum class Exposure { Board, Secrets, Solution };

/// What came of a game that has just ended.
struct Conclusion {
    RoundResult result;
    /// The deal's one result, which statistics keep.
    bool isFirst = false;
    /// That, and dealt by Parlor, and played without help: it may enter a table of scores.
    bool isRanked = false;
    bool isRecord = false;
};

class MatchListener {
public:
    virtual ~MatchListener() = default;
    /// The game is about to be replaced by a deal or an import.
    virtual void leaving() {}
    /// These three come in this order.
    virtual void changed(Change /*change*/) {}
    virtual void happened(const GameEvent& /*event*/) {}
    virtual void ended(const Conclusion& /*conclusion*/) {}
};

/// One move of a solver's, as a person would make it: a cell to click, text to type, or both. In Maze and
/// Snake the cell is the step to take.
struct Input {
    Point cell;
    std::string text{};
};

struct MatchTraits {
    std::string_view id;
    /// Of the game's saved state.
    int version = 1;
    bool hasDaily = false;
    bool hasHint = true;
    bool hasRestart = true;
    /// The round's time is shown. Such a game can be paused, which hides its board.
    bool hasClock = true;
    /// It moves by itself.
    bool isRealTime = false;
    /// The fact by which it keeps a best for each category, if it does, and whether more of that is better.
    std::string_view bestBy{};
    bool wantsMost = false;
    /// The file in which it kept its scores before there was a shelf, if it did.
    std::string_view firstScoreFile{};
};

/// A game being played. This class owns the round, its clock, the rules about help, the events and the
/// result; a subclass supplies the rules of its game, and changes its position only through `begin`,
/// `makeMove` and `edit`. Whatever reads throws InputError, and then nothing has changed.
class Match {
public:
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    [[nodiscard]] const MatchTraits& traits() const { return traits_; }
    void setListener(MatchListener& listener) { listener_ = &listener; }
    /// Where its bests and collections are kept, and its dailies found again. Give it before anything else.
    void setArchive(std::shared_ptr<Archive> archive);
    /// These two make a match repeatable.
    void setSeed(std::uint64_t seed) { rng_ = Rng(seed); }
    void setClock(std::function<Stopwatch::Time()> now) { now_ = std::move(now); }

    virtual void dealNew() = 0;
    /// `date` is YYYY-MM-DD. A challenge that has been begun goes on where it was left.
    void dealDaily(const std::string& date);
    /// Reads what `text` writes, and the game's other formats.
    virtual void open(std::string_view bytes) = 0;
    /// Starts a quest's stage: a position that the person plays at once, and cannot leave.
    void setUp(std::string_view board, const Json& options);
    [[nodiscard]] bool isStage() const { return isStage_; }

    /// With its time up to date.
    [[nodiscard]] Round round() const;
    [[nodiscard]] bool isClockRunning() const { return stopwatch_.running(); }
    /// A paused or hidden game gains no time.
    void setHeld(bool held);

    /// What the position is for the player; nothing while play goes on.
    [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;
    /// The name under which results may be compared.
    [[nodiscard]] std::string category() const;
    /// Null if the category has none.
    [[nodiscard]] const Facts* best(const std::string& category) const;
    /// Whether a win is faster than all in the archive; hand the result to that first. Empty where time makes
    /// no record: `Conclusion::isRecord` has then said all.
    [[nodiscard]] Task<bool> checkRecord(const Conclusion& conclusion) const;
    [[nodiscard]] virtual std::string text() const = 0;
    [[nodiscard]] const Timeline& timeline() const { return const_cast<Match*>(this)->steps(); }

    [[nodiscard]] virtual bool canUndo() const { return timeline().canUndo(); }
    [[nodiscard]] virtual bool canHint() const { return traits_.hasHint && !outcome(); }
    void undo() {
        travel(true, [this] { return canUndo() && stepBack(); });
    }
    void redo() {
        travel(false, [this] { return stepOn(); });
    }
    void restart() {
        travel(true, [this] { return traits_.hasRestart && steps().restart(); });
    }
    /// For a copy that is being replayed: from now on no clock runs, and the computer makes no move.
    void showStep(std::size_t step);
    /// Call it before anything leaves the game or is shown beside it. Returns whether that counts as help.
    bool expose(Exposure exposure);

    /// Plays on as a good player would, for a move or more, and gives the moves. `aims` names the facts that
    /// matter. Throws InputError if the solver cannot go on.
    virtual std::vector<Input> playAsSolver(const std::set<std::string>& aims) = 0;

    [[nodiscard]] SaveFile save() const;
    [[nodiscard]] Summary summary() const;
    void restore(const SaveFile& save);
    /// What outlasts a game, such as preferences. Its keys differ from those of a save's state.
    [[nodiscard]] Json settings() const;
    void restoreSettings(const Json& json);
    /// Reads `firstScoreFile`.
    [[nodiscard]] virtual std::vector<KeptScore> readFirstScores(std::string_view /*bytes*/) const {
        return {};
    }
    /// Adds what another machine has collected in its settings, such as favourites. Preferences stay.
    virtual void mergeSettings(const Json& /*json*/) {}

protected:
    enum class Mover { Person, Solver, Opponent };
    /// Puts in place what has been read.
    using Installer = std::function<void()>;

    explicit Match(const MatchTraits& traits) : traits_(traits) {}

    // What a game supplies.

    virtual Timeline& steps() = 0;
    /// Names the kind of game that Parlor dealt, in lower case: "expert", "4x10".
    [[nodiscard]] virtual std::string kind() const = 0;
    /// Of the event that ends a game.
    [[nodiscard]] virtual Facts facts() const = 0;
    /// For a game that is measured by something other than its time.
    [[nodiscard]] virtual std::optional<int> points() const { return std::nullopt; }
    /// The same for two boards that belong to one deal, and empty for a blank board, which is nobody's.
    [[nodiscard]] virtual std::string dealText() const = 0;
    /// Whether `text` and a save show something that the player has yet to find.
    [[nodiscard]] virtual bool hasSecrets() const { return false; }
    /// Whether the moves so far have shown something that going back cannot make unseen.
    [[nodiscard]] virtual bool hasRevealed() const { return false; }
    [[nodiscard]] virtual bool isTimed() const { return true; }
    /// Whether the game that has just ended is a best of a kind that `offerBest` does not rank.
    [[nodiscard]] virtual bool hasSetOwnBest() const { return false; }
    /// Follows every change, before anyone else hears of it.
    virtual void follow(Change /*change*/) {}
    virtual bool stepBack() { return steps().undo(); }
    virtual bool stepOn() { return steps().redo(); }

    /// Adds what only the game knows, such as its players.
    virtual void describe(Summary& /*summary*/) const {}
    virtual void dealDay(const std::string& /*date*/) {}
    virtual void openStage(std::string_view board, const Json& /*options*/) { open(board); }
    [[nodiscard]] virtual Json saveGame() const = 0;
    [[nodiscard]] virtual Installer loadGame(const Json& state) = 0;
    [[nodiscard]] virtual Json saveSettings() const { return Json::object(); }
    virtual void loadSettings(const Json& /*json*/) {}

    // What a game calls.

    /// Begins a round on the game that `install` puts on the board.
    void begin(Origin origin, const Installer& install, const std::string& daily = {});
    /// Puts the game that was left at a place back on the board. Returns false if there is none.
    bool resume(const std::string& place);
    [[nodiscard]] const std::shared_ptr<Archive>& archive() const { return archive_; }
    [[nodiscard]] bool isReplay() const { return isReplay_; }
    /// `play` makes the move, or returns false.
    bool makeMove(Mover mover, const std::function<bool()>& play);
    /// The same for work that is no move, such as a comment. It starts no clock.
    bool edit(const std::function<bool()>& apply, Change change = Change::Edit);
    /// The same for going back or on by other ways than Undo and Redo.
    bool travel(bool goesBack, const std::function<bool()>& go);
    /// Tells of a change, with the events that were raised on the way.
    void announce(Change change = Change::Edit);
    void raise(std::string name, Facts facts) { events_.push_back({std::move(name), std::move(facts)}); }
    void noteHelp() { round_.helped = round_.helped || round_.outcome != Outcome::Won; }
    /// Makes `work` a task whose result counts as help.
    template <typename Work>
    auto helpWith(Work work) {
        return makeTask(std::move(work), [this](auto found) {
            noteHelp();
            announce(Change::Round);
            return found;
        });
    }
    /// Keeps these facts if the round is ranked and they are the best of its category.
    void offerBest(const Facts& facts);
    /// For a round that turns out not to be on a board that Parlor dealt.
    void markAs(Origin origin);
    /// Starts the clock before the first move; or puts it back to zero, to wait for one.
    void startClock();
    void rewindClock();
    Rng& rng() { return rng_; }
    [[nodiscard]] Stopwatch::Time now() const { return now_(); }

private:
    bool improve(const KeptScore& score);
    /// The first format kept them in the save.
    [[nodiscard]] std::vector<KeptScore> bestsIn(const Json& json) const;
    /// Returns whether it is a best.
    bool keepIfBest(const KeptScore& score);
    void settleClock();
    void conclude(Change change, bool hasEnded);
    [[nodiscard]] std::uint64_t boardKey() const;
    [[nodiscard]] bool isRanked() const;

    MatchTraits traits_;
    MatchListener nobody_;
    MatchListener* listener_ = &nobody_;
    Round round_;
    Ledger ledger_;
    std::shared_ptr<Archive> archive_ = Archive::none();
    /// The best of the archive's scores in each category.
    std::map<std::string, Facts> bests_;
    bool hasSetBest_ = false;
    Stopwatch stopwatch_;
    std::function<Stopwatch::Time()> now_ = [] { return std::chrono::steady_clock::now(); };
    Rng rng_{freshSeed()};
    std::vector<GameEvent> events_;
    bool isHeld_ = false;
    bool isStage_ = false;
    bool isReplay_ = false;
};

/// A match whose game is a History.
template <Rules Game>
class MatchOf : public Match {
public:
    [[nodiscard]] const History<Game>& history() const { return history_; }
    [[nodiscard]] const Game& game() const { return history_.current(); }

protected:
    MatchOf(const MatchTraits& traits, Game placeholder) : Match(traits), history_(std::move(placeholder)) {}

    Timeline& steps() override { return history_; }
    History<Game>& record() { return history_; }
    void beginWith(History<Game> history, Origin origin, const std::string& daily = {}) {
        begin(origin, [&] { history_ = std::move(history); }, daily);
    }
    /// Makes the moves as one step.
    bool playAll(std::span<const typename Game::Move> moves, Mover mover = Mover::Person) {
        return makeMove(mover, [&] { return history_.playAll(moves); });
    }

private:
    History<Game> history_;
};

} // namespace parlor
