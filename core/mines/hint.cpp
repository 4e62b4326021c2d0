#include "core/mines/hint.h"

#include "core/mines/solver/deduction.h"
#include "core/mines/solver/guess.h"
#include "core/mines/solver/layout_counter.h"
#include "core/text/numbers.h"
#include "core/text/text_board.h"

#include <algorithm>

namespace parlor::mines {
namespace {

/// A proof is looked for among the clues this near before the whole board is tried.
constexpr int widestProof = 12;

class Hinter {
public:
    explicit Hinter(const Sight& sight) : sight_(sight), known_(sight.numbers), witness_(known_.area(), -1) {
        // A number with just enough covered cells shows its mines at a glance, flagged or not.
        for (int clue = 0; clue < known_.area(); ++clue) {
            Deduction found;
            if (!sight.numbers.isClue(clue) || !deduceFromOne(sight.numbers, clue, found))
                continue;
            for (const int cell : found.mines) {
                known_.set(cell, Knowledge::Status::Mine);
                witness_[cell] = clue;
            }
        }
    }

    Hint find() {
        for (int cell = 0; cell < known_.area(); ++cell) {
            if (known_.status(cell) == Knowledge::Status::Safe)
                return make(Hint::Kind::Safe, cell, {}, Message("It is the marked start of this board."));
        }
        if (auto hint = safeByOneNumber())
            return *hint;
        if (auto hint = byTwoNumbers(Hint::Kind::Safe))
            return *hint;
        chances_ = mineChances(known_);
        if (auto hint = byCounting(Hint::Kind::Safe))
            return *hint;
        // Someone who plays without flags has no use for being told of mines.
        if (std::ranges::count(sight_.covers, Cover::Flag) > 0) {
            if (auto hint = mineByOneNumber())
                return *hint;
            if (auto hint = byTwoNumbers(Hint::Kind::Mine))
                return *hint;
            if (auto hint = byCounting(Hint::Kind::Mine))
                return *hint;
        }
        return bestGuess();
    }

private:
    [[nodiscard]] bool isFlagged(int cell) const { return sight_.covers[cell] == Cover::Flag; }
    [[nodiscard]] Point pointOf(int cell) const { return known_.size().pointAt(cell); }
    [[nodiscard]] Message nameOf(int clue) const {
        return Message::inContext("a Minesweeper number and its place; the sentence gives its article",
                                  "%1 at %2", known_.number(clue), rowAndColumn(pointOf(clue)));
    }

    [[nodiscard]] Hint make(Hint::Kind kind, int cell, const std::vector<int>& clues,
                            const Message& why) const {
        Hint hint{kind, pointOf(cell), {}, {}, {}};
        const auto addOnce = [&](std::vector<Point>& cells, int added) {
            if (added != cell && std::ranges::count(cells, pointOf(added)) == 0)
                cells.push_back(pointOf(added));
        };
        for (const int clue : clues)
            addOnce(hint.numbers, clue);
        for (const int clue : clues) {
            for (const int next : known_.around(clue)) {
                if (witness_[next] >= 0 && next != cell) {
                    addOnce(hint.mines, next);
                    addOnce(hint.numbers, witness_[next]);
                }
            }
        }
        const Message place = rowAndColumn(hint.cell);
        Message verdict("The cell at %1 is safe.", place);
        if (kind == Hint::Kind::Mine)
            verdict = Message("The cell at %1 is a mine.", place);
        else if (isFlagged(cell))
            verdict = Message("The flag at %1 is wrong.", place);
        hint.text = Message::sentences({verdict, why});
        return hint;
    }

    [[nodiscard]] std::optional<Hint> safeByOneNumber() const {
        std::optional<Hint> simplest;
        const auto rank = [&](const Hint& hint) {
            return std::pair(!isFlagged(known_.size().indexOf(hint.cell)), hint.numbers.size());
        };
        for (int clue = 0; clue < known_.area(); ++clue) {
            Deduction found;
            if (!known_.isClue(clue) || !deduceFromOne(known_, clue, found))
                continue;
            for (const int cell : found.safe) {
                Hint hint = make(Hint::Kind::Safe, cell, {clue},
                                 Message("The %1 already touches all its mines.", nameOf(clue)));
                if (!simplest || rank(hint) < rank(*simplest))
                    simplest = std::move(hint);
            }
        }
        return simplest;
    }

    [[nodiscard]] std::optional<Hint> mineByOneNumber() const {
        for (int cell = 0; cell < known_.area(); ++cell) {
            if (witness_[cell] >= 0 && !isFlagged(cell))
                return make(Hint::Kind::Mine, cell, {witness_[cell]},
                            Message("The %1 has only just enough covered cells.", nameOf(witness_[cell])));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Hint> byTwoNumbers(Hint::Kind kind) const {
        for (int clue = 0; clue < known_.area(); ++clue) {
            Deduction found;
            const auto other = known_.isClue(clue) ? deduceFromPair(known_, clue, found) : std::nullopt;
            if (!other)
                continue;
            std::erase_if(found.mines, [&](int cell) { return isFlagged(cell); });
            if (kind == Hint::Kind::Safe && !found.safe.empty())
                return make(
                    kind, found.safe.front(), {clue, *other},
                    Message("To get its mines, the %1 must put %2 in cells that it shares with the %3, "
                            "which then has all of its own.",
                            nameOf(clue), known_.missingAround(*other), nameOf(*other)));
            if (kind == Hint::Kind::Mine && !found.mines.empty())
                return make(kind, found.mines.front(), {clue, *other},
                            Message("The %1 allows only %2 in the cells that it shares with the %3, which so "
                                    "needs all of its other cells.",
                                    nameOf(*other), known_.missingAround(*other), nameOf(clue)));
        }
        return std::nullopt;
    }

    std::optional<Hint> byCounting(Hint::Kind kind) {
        const bool isMine = kind == Hint::Kind::Mine;
        std::optional<int> needsTotal;
        for (int cell = 0; cell < known_.area(); ++cell) {
            if (!known_.isUnknown(cell) || chances_[cell] != (isMine ? 1 : 0) || (isMine && isFlagged(cell)))
                continue;
            const std::vector<int> clues = fewestClues(cell, isMine);
            if (!clues.empty())
                return make(kind, cell, clues,
                            isMine ? Message("Without one there, the ringed numbers cannot all be met.")
                                   : Message("With a mine there, the ringed numbers cannot all be met."));
            needsTotal = needsTotal.value_or(cell);
        }
        if (!needsTotal)
            return std::nullopt;
        return make(kind, *needsTotal, cluesByDistance(*needsTotal),
                    Message("Count the mines: otherwise the ringed numbers cannot be met with %1 in all.",
                            sight_.numbers.minesLeft()));
    }

    /// Farthest first.
    [[nodiscard]] std::vector<int> cluesByDistance(int cell) const {
        std::vector<int> clues;
        for (int clue = 0; clue < known_.area(); ++clue) {
            if (known_.isClue(clue))
                clues.push_back(clue);
        }
        std::ranges::stable_sort(clues, std::greater(),
                                 [&](int clue) { return known_.adjacency().distance(clue, cell); });
        return clues;
    }

    /// Clues that rule out the opposite without the total, of which none can be spared. Empty if there are
    /// none.
    std::vector<int> fewestClues(int cell, bool isMine) {
        Knowledge opposite = known_;
        opposite.set(cell, isMine ? Knowledge::Status::Safe : Knowledge::Status::Mine);
        const auto isRuledOut = [&] {
            return counter_.count(opposite, LayoutCounter::Total::Ignored) ==
                   LayoutCounter::Result::Impossible;
        };
        if (!isRuledOut())
            return {};
        std::vector<int> clues = cluesByDistance(cell);
        const auto nearby = std::ranges::find_if(
            clues, [&](int clue) { return known_.adjacency().distance(clue, cell) <= widestProof; });
        const auto hideOrShow = [&](auto first, auto end, Knowledge::Status status) {
            std::for_each(first, end, [&](int clue) { opposite.set(clue, status); });
        };
        hideOrShow(clues.begin(), nearby, Knowledge::Status::Safe);
        if (!isRuledOut())
            return clues;
        std::vector<int> needed;
        for (auto clue = nearby; clue != clues.end(); ++clue) {
            hideOrShow(clue, clue + 1, Knowledge::Status::Safe);
            if (!isRuledOut()) {
                hideOrShow(clue, clue + 1, Knowledge::Status::Open);
                needed.push_back(*clue);
            }
        }
        return needed;
    }

    [[nodiscard]] Hint bestGuess() const {
        const Guess guess = chooseGuess(known_).value();
        Message why("It gives the best chance of surviving both this move and the next.");
        if (guess.reason == Guess::Reason::Unavoidable)
            why = Message("No number will ever settle it, so it is best taken now.");
        else if (guess.reason == Guess::Reason::Endgame)
            why = Message("A search of every line of play finds none better.");
        const Message verdict("No cell can be proved safe. The best guess is %1, with a risk of %2.",
                              rowAndColumn(pointOf(guess.cell)), percentOf(guess.mineChance));
        return {Hint::Kind::Guess, pointOf(guess.cell), {}, {}, Message::sentences({verdict, why})};
    }

    const Sight& sight_;
    Knowledge known_;
    /// For a mine that one number shows, that number's cell.
    std::vector<int> witness_;
    std::vector<double> chances_;
    LayoutCounter counter_;
};

void addOpening(std::vector<Move>& moves, const Sight& sight, int cell) {
    const Point point = sight.numbers.size().pointAt(cell);
    if (sight.covers[cell] == Cover::Flag)
        moves.push_back({Move::Kind::Unmark, point});
    moves.push_back({Move::Kind::Open, point});
}

} // namespace

Hint findHint(const Sight& sight) {
    return Hinter(sight).find();
}

std::vector<Move> movesFor(const Hint& hint, const Sight& sight) {
    std::vector<Move> moves;
    if (hint.kind == Hint::Kind::Mine)
        moves.push_back({Move::Kind::Flag, hint.cell});
    else
        addOpening(moves, sight, sight.numbers.size().indexOf(hint.cell));
    return moves;
}

std::vector<Move> planMoves(const Sight& sight, Point origin) {
    const Size size = sight.numbers.size();
    const std::vector<double> chances = mineChances(sight.numbers);
    std::vector<int> settled;
    for (int cell = 0; cell < size.area(); ++cell) {
        const Cover cover = sight.covers[cell];
        if (cover != Cover::Open && (chances[cell] == 0 || (chances[cell] == 1 && cover != Cover::Flag)))
            settled.push_back(cell);
    }
    std::ranges::stable_sort(settled, {}, [&](int cell) {
        return sight.numbers.adjacency().distance(cell, size.indexOf(origin));
    });
    std::vector<Move> moves;
    for (const int cell : settled) {
        if (chances[cell] == 1)
            moves.push_back({Move::Kind::Flag, size.pointAt(cell)});
        else
            addOpening(moves, sight, cell);
    }
    if (moves.empty())
        addOpening(moves, sight, chooseGuess(sight.numbers).value().cell);
    return moves;
}

Message percentOf(double chance) {
    constexpr double least = 0.01;
    const bool isNearlyCertain = chance > 0 && chance < 1 && std::min(chance, 1 - chance) < least;
    return Message("%1%", isNearlyCertain ? formatDecimal(std::clamp(100 * chance, least, 100 - least), 2)
                                          : formatDecimal(100 * chance, 0));
}

} // namespace parlor::mines
