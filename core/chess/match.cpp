#include "core/chess/match.h"

#include "core/chess/pgn/chess_file.h"
#include "core/chess/pgn/open_file.h"
#include "core/chess/pgn/pgn_writer.h"
#include "core/chess/play/chess960.h"
#include "core/chess/play/reports.h"
#include "core/chess/rules/move_reader.h"
#include "core/chess/rules/territory.h"
#include "core/text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace parlor::chess {

void Match::toggle(bool Preferences::* preference) {
    preferences_.*preference = !(preferences_.*preference);
    announce();
}

void Match::flip() {
    isFlipped_ = !isFlipped_;
    announce();
}

bool Match::setSeating(Seating seating) {
    checkClock();
    preferences_.seating = seating = followed(seating);
    if (takesSeating()) {
        const Seating old = history().seating();
        isFlipped_ = seating.side == old.side ? isFlipped_ : seating.side == Color::Black;
        // A win would not be wholly earned against this opponent.
        if (seating != old && history().movesMadeBy(old.side) > 0)
            noteHelp();
        attempts_.current().setSeating(seating);
        nameThePlayers(attempts_.current());
    }
    renewOpponent();
    return takesSeating();
}

Seating Match::followed(Seating seating) const {
    if (seating.followsPlayer)
        seating.rating = training_.games.evenOpponent();
    return seating;
}

bool Match::setTimeControl(TimeControl control) {
    preferences_.timeControl = control;
    return dealAgainIfFresh(history().tree().start());
}

bool Match::setChess960(bool deals) {
    preferences_.dealsChess960 = deals;
    const bool appliesNow = takesSeating() && attempts_.size() == 0 && round().origin == Origin::Dealt;
    if (appliesNow)
        dealNew();
    else
        announce();
    return appliesNow;
}

bool Match::dealAgainIfFresh(const Position& start) {
    const bool appliesNow = takesSeating() && attempts_.size() == 0;
    if (appliesNow)
        beginOn(GameHistory(start, history().seating(), preferences_.timeControl),
                round().origin == Origin::Dealt ? Origin::Dealt : Origin::Set);
    else
        announce();
    return appliesNow;
}

void Match::nameThePlayers(GameHistory& game) const {
    const Seating& seats = game.seating();
    const Message ours = game.exercise() != nullptr ? Message::inContext("a player's name", "Opponent")
                         : seats.opponent == OpponentKind::Computer && seats.rating != 0
                             ? Message("Parlor, about %1", seats.rating)
                         : seats.opponent == OpponentKind::Territory
                             ? Message("Territory, level %1", seats.level)
                             : Message("Parlor, level %1", seats.level);
    const std::string computer = seats.opponent == OpponentKind::OtherEngine
                                     ? surroundings_.otherEngineName()
                                     : ours.text(surroundings_.translate);
    const std::string person =
        seats.opponent == OpponentKind::Person
            ? "?"
            : Message::inContext("a player's name", "You").text(surroundings_.translate);
    game.setTag("White", game.isComputer(Color::White) ? computer : person);
    game.setTag("Black", game.isComputer(Color::Black) ? computer : person);
}

void Match::beginOn(GameHistory game, Origin origin, const std::string& place) {
    if (!game.isStudy() && game.record().tags.empty()) {
        game.setTag("Event", (game.endgame() != nullptr    ? game.endgame()->title
                              : game.exercise() != nullptr ? Message("Puzzle")
                                                           : Message("Casual game"))
                                 .text(surroundings_.translate));
        game.setTag("Date", surroundings_.today());
        if (const TimeControl& control = game.clock().control(); control.isTimed())
            game.setTag("TimeControl", fmt::format("{}+{}", control.base.count(), control.increment.count()));
    }
    if (!game.isStudy())
        nameThePlayers(game);
    const bool isDaily = origin == Origin::Daily;
    begin(
        origin,
        [&] {
            if (!game.isStudy())
                isFlipped_ =
                    game.seating().side == Color::Black && game.seating().opponent != OpponentKind::Person;
            attempts_ = Attempts(std::move(game));
            place_ = isDaily ? "" : place;
            reviewedLine_.clear();
            draft_.clear();
        },
        isDaily ? place : "");
}

void Match::dealNew() {
    const Position start =
        preferences_.dealsChess960 ? chess960Start(rng().below(chess960Count)) : Position::initial();
    beginOn(GameHistory(start, followed(preferences_.seating), preferences_.timeControl), Origin::Dealt);
}

void Match::open(std::string_view bytes) {
    const ChessFile file = readChessFile(bytes);
    if (file.position)
        openPosition(*file.position);
    else
        openGame(file.collection->record(0));
}

void Match::openPosition(const Position& position) {
    Seating usual = followed(preferences_.seating);
    usual.side = position.sideToMove();
    beginOn(GameHistory(position, usual, preferences_.timeControl), Origin::Set);
}

void Match::playOnFromCursor() {
    GameHistory game = history();
    game.playOnFromCursor(followed(preferences_.seating));
    beginOn(std::move(game), Origin::Set);
    // It has all the notes of the game that it came from.
    edit([] { return true; });
}

void Match::openItem(const Collection& games, int index) {
    if (const std::string place = placeOf(games, index); !resume(place))
        beginOn(GameHistory::study(games.record(index)), Origin::Set, place);
}

void Match::moveTo(std::string place) {
    place_ = std::move(place);
    announce();
}

bool Match::takeReview(Review review, std::vector<NodeId> line) {
    if (!history().tree().isOnMainLine(line.back()))
        return false;
    review_ = std::move(review);
    reviewedLine_ = std::move(line);
    annotate([this](GameHistory& game) {
        for (std::size_t ply = 0; ply < review_.moves.size(); ++ply) {
            if (const ReviewedMove& move = review_.moves[ply]; move.quality != MoveQuality::Sound)
                game.markFault(reviewedLine_[ply + 1], glyphOf(move.quality),
                               {move.refutation, move.verdict.text(surroundings_.translate)},
                               {move.better, move.advice.text(surroundings_.translate)});
        }
    });
    return true;
}

void Match::setDraft(std::vector<Position> positions) {
    draft_ = std::move(positions);
    announce(Change::Round);
}

void Match::describe(Summary& summary) const {
    summary.place = place_.empty() ? summary.place : place_;
    summary.hasWork = summary.hasWork || draft_.size() > 1;
    const auto tag = [this](std::string_view name) { return std::string(history().record().tag(name)); };
    summary.title = tag("White") + " – " + tag("Black") +
                    (history().isStudy() && tag("Event").size() > 1 ? ", " + tag("Event") : "");
}

void Match::openStage(std::string_view board, const Json& options) {
    constexpr std::array<std::string_view, 2> styles{"standard", "territory"};
    const std::optional<Position> position = readPositionText(board);
    if (!position)
        throw InputError(Message("A chess challenge needs a FEN."));
    Seating seats{.side = position->sideToMove()};
    if (options.contains("level"))
        seats.level = readInt(options, "level", Seating::easiestLevel, Seating::hardestLevel);
    if (options.contains("style") && readEnum<Style>(options, "style", styles) == Style::Territory) {
        seats.opponent = OpponentKind::Territory;
        preferences_.showsTerritory = true;
    }
    beginOn(GameHistory(*position, seats), Origin::Set);
    // A problem's time is in finding its first move.
    startClock();
}

bool Match::makeChessMove(Mover mover, Move move) {
    // A move made after the flag fell comes too late.
    if (!checkClock())
        return false;
    GameHistory& game = attempts_.current();
    if (!game.isLive())
        return edit([&] { return game.play(move); });
    return makeMove(mover, [&] {
        const Color side = mover == Mover::Opponent ? game.turn() : game.position().sideToMove();
        if (!(mover == Mover::Opponent ? game.reply(move) : game.play(move)))
            return false;
        attempts_.dropLater();
        isClockArmed_ = true;
        if (drawOfferedBy_ != side)
            drawOfferedBy_.reset();
        if (mover == Mover::Person && preferences_.showsThreats)
            noteHelp();
        if (mover == Mover::Person)
            raise("moved", {{"moves", game.movesMadeBy(side)},
                            {"territory", territoryOf(game.position()).count(side)}});
        return true;
    });
}

void Match::playTyped(std::string_view text) {
    if (!history().acceptsMove())
        throw InputError(Message("It is not your move."));
    if (const Move move = parseMove(history().position(), trim(text)); !play(move) && move.isNull())
        throw InputError(Message("A player may not pass."));
}

bool Match::acceptsPremove() const {
    return history().awaitsComputer() && history().cursor() == history().tip() &&
           history().exercise() == nullptr && !isWaiting_ && !isStalled();
}

void Match::setPremove(Move squares) {
    premove_ = acceptsPremove() ? squares : Move();
    announce();
}

void Match::goTo(NodeId node) {
    if (node == noNode)
        return;
    attempts_.current().goTo(node);
    announce();
}

void Match::annotate(const std::function<void(GameHistory&)>& change) {
    checkClock();
    edit([&] {
        change(attempts_.current());
        return true;
    });
}

void Match::resign() {
    annotate([](GameHistory& game) {
        game.resign(game.isComputer(game.turn()) ? opposite(game.turn()) : game.turn());
    });
}

std::optional<GameClock::Duration> Match::timeLeft(Color color) const {
    GameClock clock = history().clock();
    clock.spend(history().turn(), turnWatch_.peek(now()));
    return clock.control().isTimed() ? std::optional(clock.left(color)) : std::nullopt;
}

bool Match::checkClock() {
    return !isClockTicking() || !edit([this] {
        attempts_.current().spendTime(turnWatch_.lap(now(), true));
        return !history().isLive();
    });
}

void Match::setWaiting(bool isWaiting) {
    checkClock();
    isWaiting_ = isWaiting;
    announce();
}

void Match::follow(Change change) {
    if (change == Change::Deal)
        ratingNews_ = {};
    if (!std::exchange(wasScored_, round().scored) && wasScored_ && change != Change::Deal && !isStage() &&
        !isReplay() && outcome())
        ratingNews_ = training_.noteResult(history(), round(), surroundings_.day());
    if (change == Change::Deal || change == Change::Seek || !acceptsPremove())
        premove_ = {};
    if (change == Change::Deal) {
        computer_.dismiss();
        isClockArmed_ = false;
    }
    if (change == Change::Deal || change == Change::Seek) {
        drawOfferedBy_.reset();
        computer_.withdrawQuestions();
    }
    if (history().isLive() ||
        (!reviewedLine_.empty() && !history().tree().isOnMainLine(reviewedLine_.back())) ||
        (change == Change::Seek && !history().isStudy() && !isReplay()))
        reviewedLine_.clear();
    if (reviewedLine_.empty())
        review_ = {};
    const bool ticks = history().isClockRunning() && isClockArmed_ && !isWaiting_ && !isStalled();
    if (ticks != isClockTicking())
        turnWatch_.lap(now(), ticks);
}

std::string Match::kind() const {
    if (history().exercise() != nullptr)
        return "puzzle";
    const Seating& seats = history().seating();
    const TimeControl& control = history().clock().control();
    std::string name = seats.opponent == OpponentKind::OtherEngine ? "other engine"
                       : seats.opponent == OpponentKind::Territory ? fmt::format("territory {}", seats.level)
                       : seats.rating != 0                         ? fmt::format("about {}", seats.rating)
                                                                   : fmt::format("level {}", seats.level);
    if (control.isTimed())
        name += fmt::format("-{:g}+{}",
                            std::chrono::duration<double, std::chrono::minutes::period>(control.base).count(),
                            control.increment.count());
    return history().tree().start().isChess960() ? name + "-chess960" : name;
}

Facts Match::facts() const {
    const bool isMate = history().tree().gameAt(history().tip()).state() == GameState::Checkmate;
    return {{"moves", history().movesMadeBy(history().seating().side)}, {"checkmate", isMate ? 1 : 0}};
}

std::string Match::dealText() const {
    if (history().isStudy())
        return toPgn(history().record());
    return history().position() == Position::initial() && attempts_.size() == 0 ? "" : text();
}

} // namespace parlor::chess
