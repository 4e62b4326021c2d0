#pragma once

#include "core/quest/quest.h"

#include <optional>

namespace parlor::quest {

enum class StageState { Locked, Open, Done };

/// A player's progress through every quest that they have opened.
class Journal {
public:
    /// Throws InputError.
    static Journal fromJson(const Json& json);
    [[nodiscard]] Json toJson() const;

    /// A stage is open if it is the first, follows a stage that is done, or comes no later than one that a
    /// password has opened.
    [[nodiscard]] StageState stateOf(const Quest& quest, int stage) const;
    [[nodiscard]] int starsOf(const Quest& quest, int stage) const;
    [[nodiscard]] int totalStars(const Quest& quest) const;
    [[nodiscard]] int stagesDone(const Quest& quest) const;
    /// Where to go on: the last stage that is open, or the last of all once they are all done.
    [[nodiscard]] int frontier(const Quest& quest) const;

    /// Keeps the better of this result and any earlier one.
    void complete(const Quest& quest, int stage, int stars);
    /// The same for every stage of another journal.
    void merge(const Journal& other);
    /// Opens the stage that the password belongs to, and returns it. A wrong one changes nothing.
    std::optional<int> enterPassword(const Quest& quest, std::string_view typed);

private:
    /// By quest id, then stage id. A stage opened by its password is listed with no stars.
    std::map<std::string, std::map<std::string, int>> stars_;
};

} // namespace parlor::quest
