#include "core/chess/pgn/collection.h"

#include "core/chess/pgn/pgn_lexer.h"
#include "core/chess/pgn/pgn_reader.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>

namespace parlor::chess {
namespace {

constexpr std::size_t mostListedGames = 4'000'000;
constexpr std::size_t mostBadGames = 100'000;

/// Lower case, with the accents of Latin-1 taken off, so that "reti" finds Réti.
void appendFolded(std::string_view text, std::string& folded) {
    constexpr std::string_view plainLetters =
        "aaaaaaaceeeeiiiidnooooo*ouuuuypsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\xC3' && i + 1 < text.size())
            folded += plainLetters[static_cast<unsigned char>(text[++i]) % plainLetters.size()];
        else
            folded += toLower(text[i]);
    }
}

} // namespace

Collection::Collection(std::string text, const Progress& progress) : text_(std::move(text)) {
    PgnReader reader(text_);
    while (const ScannedGame* game = progress.cancelled() ? nullptr : reader.next()) {
        const std::string_view opening = game->tag("Opening");
        games_.push_back({game->text, game->tag("White"), game->tag("Black"), game->tag("Event"),
                          game->tag("Date"), opening.empty() ? game->tag("ECO") : opening, game->line,
                          game->plies, game->result});
        if (!game->error.empty()) {
            games_.back().error = static_cast<int>(errors_.size());
            errors_.push_back(game->error);
        }
        if (games_.size() > mostListedGames)
            throw InputError(
                Message("There are too many games: the limit is %1.", formatGrouped(mostListedGames))
                    .at(game->line));
        if (errors_.size() > mostBadGames)
            throw InputError(Message("Too many games cannot be read: the limit is %1. %2",
                                     formatGrouped(mostBadGames), errors_.front().withPlace()));
        progress.report(reader.fractionRead());
    }
    if (games_.empty())
        throw InputError(noGameMessage());
}

GameRecord Collection::record(int index) const {
    const ListedGame& game = games_[index];
    if (game.error >= 0)
        throw InputError(errors_[game.error]);
    return readPgnGame(game.text, game.line);
}

std::vector<int> Collection::search(std::string_view query, const Progress& progress) const {
    std::string foldedQuery;
    appendFolded(query, foldedQuery);
    const std::vector<std::string_view> words = splitWords(foldedQuery, " \t,");
    std::vector<int> found;
    std::string values;
    for (int index = 0; index < std::ssize(games_) && !progress.cancelled(); ++index) {
        values.clear();
        PgnLexer lexer(words.empty() ? std::string_view() : games_[index].text);
        for (PgnToken token = lexer.next();
             token.kind == PgnToken::Kind::Tag || token.kind == PgnToken::Kind::Comment;
             token = lexer.next()) {
            appendFolded(token.value, values);
            values += '\n';
        }
        if (std::ranges::all_of(words, [&](auto word) { return values.find(word) != std::string::npos; }))
            found.push_back(index);
    }
    return found;
}

} // namespace parlor::chess
