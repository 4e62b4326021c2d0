#include "tests/fuzz/readers.h"
#include "core/mastermind/game_text.h"
#include "core/mastermind/scores.h"

namespace parlor::mastermind {

using namespace fuzz;

namespace {

std::string mastermindScores(Bytes bytes) {
    std::string text;
    for (const Result& result : parseScoreLog(decoded(bytes)).results)
        text += result.name + " - " + result.note + " - " +
                (result.tries ? std::to_string(*result.tries) : "FAIL") + '\n';
    if (text.empty())
        throw InputError(Message("There is no result."));
    // A file that began with a name such as "%PDF-" would rightly be refused.
    return '\n' + text;
}

} // namespace

Inputs inputs() {
    return {{
                {"mastermind/game", [](Bytes b) { return toText(parseGame(decoded(b)).current()); }},
                {"mastermind/scores", mastermindScores},
            },
            {looksLikeGame, looksLikeScoreLog},
            {
                {"Mastermind game",
                 "mastermind/game",
                 "Pegs: 4\nRepeats: yes\n0123~0~2\nSecret: 4071\n",
                 " ",
                 {}},
                {"Mastermind scores", "mastermind/scores", "Blue~4071~3\nRed-Team~9900~FAIL\n", " - ", {}},
            }};
}

} // namespace parlor::mastermind
