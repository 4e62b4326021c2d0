#include "app/cli/chess/commands.h"

#include "app/cli/chess/position_commands.h"
#include "app/cli/chess/replay_command.h"
#include "app/cli/chess/uci_command.h"

namespace parlor::chess {

cli::Subject commands() {
    return {"chess",
            "Chess rules, games and the engine",
            {
                perftCommand(),
                positionCommand(),
                uciCommand(),
                replayCommand(),
            }};
}

} // namespace parlor::chess
