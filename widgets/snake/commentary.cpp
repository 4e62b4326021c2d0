#include "widgets/snake/commentary.h"

#include "widgets/kit/wording.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>

namespace parlor::snake {

std::optional<Banner> Commentary::banner() const {
    const Game& game = match_.game();
    const auto grown = [&](const Snake& snake) {
        return std::clamp(1.0 * (snake.length() - startLength) / std::max(game.goal() - startLength, 1), 0.0,
                          1.0);
    };
    const double progress = grown(game.snakes()[0]);
    const QString length = tr("Length %1 of %2").arg(game.length()).arg(game.goal());
    switch (match_.choice().mode) {
    case Mode::Plain: break;
    case Mode::Classic:
        return Banner{tr("Score %1").arg(QLocale().toString(game.score().value_or(0))),
                      tr("Gear ×%1", "a level of speed, as in a car").arg(game.gear()),
                      1.0 * ((game.length() - startLength) % bitesPerGold) / bitesPerGold};
    case Mode::Campaign: {
        const Level& level = levels()[match_.choice().level];
        return Banner{length,
                      tr("Steps %1 of %2").arg(game.steps()).arg(level.par),
                      progress,
                      {},
                      match_.round().helped ? Stars() : starsFor(level, game)};
    }
    case Mode::Daily: return Banner{length, tr("Steps %1").arg(game.steps()), progress};
    case Mode::Computer:
        return Banner{tr("You %1", "%1 is that snake's length").arg(game.length()),
                      tr("Computer %1", "%1 is that snake's length").arg(game.snakes()[1].length()), progress,
                      grown(game.snakes()[1])};
    case Mode::TwoPlayers:
        return Banner{tr("Green (WASD) %1").arg(game.length()),
                      tr("Amber (arrows) %1").arg(game.snakes()[1].length()), progress,
                      grown(game.snakes()[1])};
    }
    return std::nullopt;
}

QString Commentary::heading() const {
    const Game& game = match_.game();
    const Mode mode = match_.choice().mode;
    if (game.isDuel() && !game.isOver())
        return tr("Games %1 : %2", "duels won by each side")
            .arg(match_.duelsWon()[0])
            .arg(match_.duelsWon()[1]);
    if (game.isDuel()) {
        // In the order of Outcome.
        const QStringList verdicts =
            mode == Mode::TwoPlayers
                ? QStringList{tr("Green wins"), tr("Amber wins"), tr("A draw", "nobody wins")}
                : QStringList{tr("You win"), tr("The computer wins"), tr("A draw", "nobody wins")};
        return verdicts[static_cast<int>(*match_.outcome())];
    }
    switch (game.state()) {
    case State::Won: return game.goal() == game.fullLength() ? tr("Board filled") : tr("Goal reached");
    case State::HitWall: return tr("Hit a wall");
    case State::AtePoison: return tr("Poisoned");
    case State::BitItself: return tr("Bit itself", "the snake ran into its own body");
    default:
        return mode == Mode::Campaign ? toQString(levels()[match_.choice().level].name)
                                      : tr("Length %1").arg(game.length());
    }
}

QString Commentary::aim() const {
    const Game& game = match_.game();
    if (game.isDuel())
        return tr("Be the first to grow to %1").arg(game.goal());
    if (game.gold())
        return tr("Catch the gold before it fades");
    if (game.goal() < game.fullLength())
        return tr("Grow to %1").arg(game.goal());
    if (match_.choice().mode == Mode::Classic)
        return tr("Every fifth bite is a gear up");
    const int percent = 100 * game.length() / game.fullLength();
    return percent == 0 ? tr("Eat the round food") : tr("%1% of the board").arg(percent);
}

QString Commentary::sequel() const {
    switch (match_.sequel()) {
    case Sequel::NextLevel: return tr("Space starts the next level");
    case Sequel::SameLevel: return tr("Space tries the level again");
    case Sequel::Practice: return tr("Space practises this board");
    case Sequel::NewDeal: break;
    }
    return tr("Space starts a new game");
}

QString Commentary::result() const {
    const Game& game = match_.game();
    if (game.isDuel())
        return duelResult();
    if (match_.choice().mode == Mode::Campaign && game.state() == State::Won)
        return levelResult();
    if (match_.choice().mode == Mode::Classic) {
        const auto score = game.score().value_or(0);
        return toQString(Message::plural(score, "%1 point, at length %2.", "%1 points, at length %2.",
                                         formatGrouped(score), game.length()));
    }
    return toQString(Message::plural(game.steps(), "Length %1 in one step.", "Length %1 in %2 steps.",
                                     game.length(), formatGrouped(game.steps())));
}

QString Commentary::duelResult() const {
    const Game& game = match_.game();
    const Snake& green = game.snakes()[0];
    const Snake& amber = game.snakes()[1];
    const auto target = [&](const Snake& snake) {
        return game.arena().neighbour(snake.head(), snake.heading);
    };
    const QString cause = green.hasCrashed() && amber.hasCrashed() ? tr("Both snakes crashed.")
                          : !green.hasCrashed() && !amber.hasCrashed()
                              ? tr("The lengths are %1 and %2.").arg(green.length()).arg(amber.length())
                          : target(green) == target(amber)
                              ? tr("The heads met, and the longer snake wins that.")
                          : green.hasCrashed() ? tr("The green snake crashed.")
                                               : tr("The amber snake crashed.");
    return tr("%1 The games stand at %2 : %3.")
        .arg(cause)
        .arg(match_.duelsWon()[0])
        .arg(match_.duelsWon()[1]);
}

QString Commentary::levelResult() const {
    if (match_.round().helped)
        return tr("A helped game earns no stars.");
    const Game& game = match_.game();
    return tr("%1 steps for a par of %2, with %3 of %4 gold. You have %5 of %6 stars.")
        .arg(game.steps())
        .arg(levels()[match_.choice().level].par)
        .arg(game.goldCaught())
        .arg(game.goldFallen())
        .arg(match_.records().starCount())
        .arg(levelCount * starsPerLevel);
}

} // namespace parlor::snake
