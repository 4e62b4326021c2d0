#pragma once

#include "core/quest/quest.h"

#include <optional>

namespace parlor::quest {

/// Each stage's password: two short words run together, such as "OAKOWL". They are worked out from the ids
/// of the quest and the stage, so they are in no file, and are the same on every machine and in every
/// release. This keeps them from a glance, not from a programmer.
std::vector<std::string> passwordsOf(const Quest& quest);

/// The stage that a typed password opens. Letter case, spaces and hyphens do not matter.
std::optional<int> stageForPassword(const Quest& quest, std::string_view typed);

} // namespace parlor::quest
