#include "core/campus/study.h"

#include "core/campus/board_json.h"
#include "core/common/history_json.h"

#include <algorithm>

namespace parlor::campus {
namespace {

/// Whether Json::diff could have made this change to a board. A copy could double the board at every step,
/// and the library aborts rather than throws when it adds to what is neither a list nor an object.
bool isBoardChange(const Json& change, const Json& board) {
    constexpr int deepestField = 3;
    const std::string operation = readString(change, "op");
    const std::string path = readString(change, "path");
    return (operation == "add" || operation == "remove" || operation == "replace") &&
           std::ranges::count(path, '/') <= deepestField &&
           board.at(Json::json_pointer(path).parent_pointer()).is_structured();
}

} // namespace

bool EditedBoard::play(const Json& patch) {
    try {
        Json json = toJson(board);
        for (const Json& change : patch) {
            if (!isBoardChange(change, json))
                return false;
            json.patch_inplace(Json::array({change}));
        }
        board = boardFromJson(json);
        return true;
    } catch (const InputError&) {
        return false;
    } catch (const Json::exception&) {
        return false;
    }
}

void Study::edit(const Board& edited) {
    checkBoard(edited);
    if (edited != board())
        history.play(Json::diff(toJson(board()), toJson(edited)));
}

void Study::clearRolls() {
    landings = Landings(board().size());
    token = {};
}

Json toJson(const Study& study) {
    return {{"history", writeHistory(
                            study.history, [](const EditedBoard& start) { return toJson(start.board); },
                            std::identity())},
            {"stay", stayNames[static_cast<int>(study.stay)]},
            {"landings", study.landings.bySquare},
            {"sent_home", study.landings.held},
            {"token",
             {{"square", study.token.square}, {"held", study.token.isHeld}, {"streak", study.token.streak}}}};
}

Study studyFromJson(const Json& json) {
    Study study{readHistory<EditedBoard>(
                    readField(json, "history"),
                    [](const Json& start) { return EditedBoard{boardFromJson(start)}; }, std::identity()),
                readEnum<Stay>(json, "stay", stayNames),
                Landings(),
                {}};
    for (const Json& count : readArray(json, "landings"))
        study.landings.bySquare.push_back(readInt64({{"landings", count}}, "landings", 0, mostRolls));
    if (std::ssize(study.landings.bySquare) != study.board().size())
        throw InputError(Message("The saved landings do not fit the board."));
    study.landings.held = readInt64(json, "sent_home", 0, study.landings.bySquare[study.board().home()]);
    const Json& token = readField(json, "token");
    study.token = {readInt(token, "square", 0, study.board().size() - 1), readBool(token, "held"),
                   readInt(token, "streak", 0, longestStreak - 1)};
    return study;
}

} // namespace parlor::campus
