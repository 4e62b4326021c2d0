// The game and the settings as JSON.

#include "core/chess/match.h"

#include "core/chess/play/chess960.h"
#include "core/chess/rules/fen.h"
#include "core/play/reminders.h"

namespace parlor::chess {

Json Match::saveGame() const {
    Json state = attempts_.toJson();
    state["flipped"] = isFlipped_;
    if (!place_.empty())
        state["place"] = place_;
    if (!reviewedLine_.empty())
        state["review"] = toJson(review_, history().tree(), surroundings_.translate);
    for (const Position& position : draft_)
        state["draft"].push_back(toUnambiguousFen(position));
    if (const Color side = history().turn(); timeLeft(side) > GameClock::Duration(0))
        state["game"]["clock"][nameIn(sideNames, indexOf(side))] = timeLeft(side)->count();
    return state;
}

Match::Installer Match::loadGame(const Json& state) {
    const Attempts saved = Attempts::fromJson(state);
    std::vector<Position> draft;
    for (const Json& fen : state.contains("draft") ? readArray(state, "draft") : Json::array())
        draft.push_back(parseFen(asString(fen, "draft"), {.allowUnplayable = true}));
    return [this, saved, draft, isFlipped = readBool(state, "flipped"),
            place = state.contains("place") ? readString(state, "place") : std::string(),
            review = state.contains("review") ? reviewFromJson(state["review"], saved.current().tree())
                                              : Review()] {
        attempts_ = saved;
        place_ = place;
        draft_ = draft;
        review_ = review;
        reviewedLine_ = history().tree().lineTo(history().tree().endOfLine(rootNode));
        reviewedLine_.resize(review.scores.size());
        isFlipped_ = isFlipped;
        const Position& start = history().tree().start();
        if (history().endgame() != nullptr)
            markAs(Origin::Practice);
        else if (history().exercise() == nullptr && start != Position::initial() && !isChess960Start(start))
            markAs(Origin::Set);
    };
}

Json Match::saveSettings() const {
    Json json = preferences_.toJson();
    json["training"] = training_.toJson();
    for (const Lesson& lesson : training_.lessons)
        json[remindersKey].push_back(lesson.due);
    return json;
}

void Match::loadSettings(const Json& json) {
    Training training = json.contains("training") ? Training::fromJson(json["training"]) : Training();
    preferences_ = Preferences::fromJson(json);
    training_ = std::move(training);
}

void Match::mergeSettings(const Json& json) {
    if (!json.contains("training"))
        return;
    training_.merge(Training::fromJson(json["training"]));
    announce();
}

} // namespace parlor::chess
