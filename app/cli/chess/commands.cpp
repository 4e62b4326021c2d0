#include "app/cli/chess/commands.h"

#include "app/cli/chess/position_commands.h"

namespace parlor::chess {

cli::Subject commands() {
    return {"chess",
            "Chess rules, games and the engine",
            {
                perftCommand(),
                positionCommand(),
            }};
}

} // namespace parlor::chess
