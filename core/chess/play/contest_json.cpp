// Contest's saves. The moves are kept as PGN, so loading replays them through the rules.
#include "core/chess/play/contest.h"

#include "core/chess/pgn/pgn_reader.h"
#include "core/chess/pgn/pgn_writer.h"

#include <limits>

namespace parlor::chess {
namespace {

constexpr std::array<std::string_view, 9> endingNames{"none",      "rule",         "resignation",
                                                      "agreement", "repetition",   "fifty-moves",
                                                      "time",      "goal-reached", "goal-missed"};

NodeId readSavedNode(const Json& json, std::string_view key, const GameTree& tree) {
    std::vector<int> choices;
    for (const Json& choice : readArray(json, key))
        choices.push_back(asInt(choice, key, 0, gameMoveLimit));
    const std::optional<NodeId> node = tree.nodeAfter(choices);
    if (!node)
        throw InputError(Message("\"%1\" names a move that the game does not have.", key));
    return *node;
}

} // namespace

Json seatingToJson(const Seating& seating) {
    return {{"opponent", opponentKindNames[static_cast<int>(seating.opponent)]},
            {"level", seating.level},
            {"side", sideNames[indexOf(seating.side)]}};
}

Seating seatingFromJson(const Json& json) {
    return {readEnum<OpponentKind>(json, "opponent", opponentKindNames),
            readInt(json, "level", Seating::easiestLevel, Seating::hardestLevel),
            readEnum<Color>(json, "side", sideNames)};
}

Json timeControlToJson(const TimeControl& control) {
    return {{"seconds", control.base.count()}, {"increment", control.increment.count()}};
}

TimeControl timeControlFromJson(const Json& json) {
    return {std::chrono::seconds(readInt64(json, "seconds", 0, TimeControl::longestBase.count())),
            std::chrono::seconds(readInt64(json, "increment", 0, TimeControl::longestIncrement.count()))};
}

Json Contest::toJson() const {
    Json clock = timeControlToJson(clock_.control());
    for (const Color color : bothColors)
        clock[std::string(sideNames[indexOf(color)])] = clock_.left(color).count();
    return {{"pgn", toPgn(record_)},
            {"cursor", tree().choicesTo(cursor_)},
            {"tip", tree().choicesTo(tip_)},
            {"study", isStudy_},
            {"ending", endingNames[static_cast<int>(ending_)]},
            {"endgame", endgame_ != nullptr ? endgame_->id : std::string_view("")},
            {"seating", seatingToJson(seating_)},
            {"clock", clock}};
}

Contest Contest::fromJson(const Json& json) {
    Contest contest = study(readPgnGame(readString(json, "pgn")));
    contest.cursor_ = readSavedNode(json, "cursor", contest.tree());
    contest.tip_ = readSavedNode(json, "tip", contest.tree());
    if (!contest.tree().isOnMainLine(contest.tip_))
        throw InputError(Message("The last move played is not on the main line."));
    contest.isStudy_ = readBool(json, "study");
    contest.ending_ = readEnum<Ending>(json, "ending", endingNames);
    if (contest.isLive() && contest.tree().gameAt(contest.tip_).state() != GameState::Playing)
        contest.moveTip(contest.tip_);
    contest.endgame_ = findEndgame(readString(json, "endgame"));
    contest.seating_ = seatingFromJson(readField(json, "seating"));
    const Json& clock = readField(json, "clock");
    contest.clock_ = GameClock(timeControlFromJson(clock));
    for (const Color color : bothColors) {
        const int left = readInt(clock, sideNames[indexOf(color)], 0, std::numeric_limits<int>::max());
        contest.clock_.setLeft(color, GameClock::Duration(left));
    }
    return contest;
}

} // namespace parlor::chess
