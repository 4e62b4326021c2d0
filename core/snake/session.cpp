#include "core/snake/session.h"

#include "core/snake/board_text.h"

#include <algorithm>

namespace parlor::snake {
namespace {

constexpr std::string_view stepLetters = "URDL";

Game placeholderGame() {
    Rng rng(0);
    return Game(deal({}, rng));
}

std::string_view nameOf(Pace pace) {
    return paceNames[static_cast<std::size_t>(pace)];
}

} // namespace

int stepsPerSecond(Pace pace) {
    constexpr std::array speeds{0, 5, 8, 12, 18};
    return speeds[static_cast<std::size_t>(pace)];
}

std::string rankingOf(const Settings& settings, Pace pace) {
    return toText(settings.size) + '-' + std::string(layoutNames[static_cast<std::size_t>(settings.layout)]) +
           (settings.wraps ? "-wrapping" : "-walls") + "-poison" + std::to_string(settings.poison) + '-' +
           std::string(nameOf(pace));
}

Recording::Recording(Game start) : start_(std::move(start)), current_(start_) {}

bool Recording::play(Direction direction) {
    if (!current_.play(direction))
        return false;
    steps_.resize(cursor() - 1);
    steps_ += stepLetters[static_cast<std::size_t>(direction)];
    return true;
}

void Recording::seek(int cursor) {
    if (cursor < current_.steps())
        current_ = start_;
    while (current_.steps() < std::min(cursor, size()))
        current_.play(directions[stepLetters.find(steps_[current_.steps()])]);
}

Json Recording::toJson() const {
    return {{"start", writeBoard(start_)}, {"steps", steps_}, {"cursor", cursor()}};
}

Recording Recording::fromJson(const Json& json) {
    Recording recording{Game(readBoard(readString(json, "start")))};
    for (const char letter : readString(json, "steps")) {
        const std::size_t step = stepLetters.find(letter);
        if (step == std::string_view::npos || !recording.play(directions[step]))
            throw InputError(Message("Step %1 of the saved game breaks the rules.", recording.size() + 1));
    }
    recording.seek(readInt(json, "cursor", 0, recording.size()));
    return recording;
}

Session::Session() : recording_(placeholderGame()) {}

void Session::setPace(Pace pace) {
    pace_ = pace;
    if (!game().isOver())
        slowestPace_ = recording_.size() == 0 ? pace : std::min(slowestPace_, pace);
}

const Recording* Session::lastGame() const {
    if (game().isOver() && recording_.size() > 0)
        return &recording_;
    return lastGame_ ? &*lastGame_ : nullptr;
}

std::string Session::ranking() const {
    return isRanked_ ? rankingOf(settings, slowestPace_) : std::string();
}

void Session::deal(Rng& rng) {
    begin(snake::deal(settings, rng));
    isRanked_ = true;
}

void Session::begin(const Setup& setup) {
    if (recording_.size() > 0)
        lastGame_ = std::move(recording_);
    recording_ = Recording(Game(setup));
    isRanked_ = false;
    slowestPace_ = pace_;
}

int Session::best() const {
    const auto found = bests_.find(ranking());
    return found == bests_.end() ? 0 : found->second;
}

void Session::recordBest() {
    if (isRanked_ && game().length() > best())
        bests_[ranking()] = game().length();
}

void Session::keepBestsOf(const Session& other) {
    for (const auto& [name, length] : other.bests_)
        bests_[name] = std::max(bests_[name], length);
}

Json Session::toJson() const {
    Json bests = Json::array();
    for (const auto& [ranking, length] : bests_)
        bests.push_back({{"ranking", ranking}, {"length", length}});
    Json json = {{"width", settings.size.width},
                 {"height", settings.size.height},
                 {"poison", settings.poison},
                 {"wraps", settings.wraps},
                 {"layout", layoutNames[static_cast<std::size_t>(settings.layout)]},
                 {"pace", nameOf(pace_)},
                 {"slowestPace", nameOf(slowestPace_)},
                 {"ranked", isRanked_},
                 {"game", recording_.toJson()},
                 {"bests", std::move(bests)}};
    if (lastGame_)
        json["lastGame"] = lastGame_->toJson();
    return json;
}

Session Session::fromJson(const Json& json) {
    Session session;
    Settings& settings = session.settings;
    settings.size = {readInt(json, "width", shortestSideForLayouts, longestSide),
                     readInt(json, "height", shortestSideForLayouts, longestSide)};
    settings.poison = readInt(json, "poison", 0, mostPoison(settings.size));
    settings.wraps = readBool(json, "wraps");
    settings.layout = readEnum<Layout>(json, "layout", layoutNames);
    session.pace_ = readEnum<Pace>(json, "pace", paceNames);
    session.slowestPace_ = readEnum<Pace>(json, "slowestPace", paceNames);
    session.isRanked_ = readBool(json, "ranked");
    session.recording_ = Recording::fromJson(readField(json, "game"));
    if (json.contains("lastGame"))
        session.lastGame_ = Recording::fromJson(readField(json, "lastGame"));
    for (const Json& best : readArray(json, "bests")) {
        const int length = readInt(best, "length", 0, longestSide * longestSide);
        session.bests_[readString(best, "ranking")] = length;
    }
    return session;
}

} // namespace parlor::snake
