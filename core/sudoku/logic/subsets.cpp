// Patterns in which n things have only n places: locked candidates, subsets and fish.
#include "core/sudoku/logic/finders.h"

namespace parlor::sudoku {
namespace {

/// Whether clearing the digit from the rest of `cover` leaves it one place in another unit like `base`.
bool lockingUncoversSingle(const Position& position, int digit, int base, int cover) {
    const int firstOfKind = base / side * side;
    for (int unit = firstOfKind; unit < firstOfKind + side; ++unit) {
        const CellSet places = position.places(digit, unit);
        if (unit != base && !(places & unitCells[cover]).empty() && (places - unitCells[cover]).hasOne())
            return true;
    }
    return false;
}

/// Whether reserving `cells` for `digits` leaves another digit one place in the unit.
bool subsetUncoversSingle(const Position& position, int unit, CellSet cells, DigitSet digits) {
    for (const int digit : position.candidates(cells) - digits) {
        if ((position.places(digit, unit) - cells).hasOne())
            return true;
    }
    return false;
}

Finding findFishInLines(const Position& position, Technique technique, int size, int digit, bool inRows) {
    const int firstBase = inRows ? firstRowUnit : firstColumnUnit;
    const int firstCover = inRows ? firstColumnUnit : firstRowUnit;
    std::array<SmallSet, side> crossings{};
    for (const int cell : position.places(digit))
        crossings[inRows ? rowOf(cell) : columnOf(cell)].insert(inRows ? columnOf(cell) : rowOf(cell));
    SmallSet usable;
    for (int line = 0; line < side; ++line) {
        if (!crossings[line].empty() && crossings[line].size() <= size)
            usable.insert(line);
    }
    Finding found;
    anySubset(usable, size, [&](SmallSet bases) {
        SmallSet covers;
        for (const int line : bases)
            covers |= crossings[line];
        if (covers.size() != size)
            return false;
        Step step(technique);
        step.digits = DigitSet::of(digit);
        for (const int line : bases) {
            step.units.push_back(firstBase + line);
            step.cells |= position.places(digit, firstBase + line);
        }
        for (const int line : covers) {
            step.coverUnits.push_back(firstCover + line);
            step.removeFrom(position, unitCells[firstCover + line] - step.cells, digit);
        }
        if (!step.remove.empty())
            found = std::move(step);
        return found.has_value();
    });
    return found;
}

} // namespace

Finding findLockedCandidates(const Position& position, Technique technique, Effect effect) {
    for (int base = 0; base < unitCount; ++base) {
        if (isBox(base) != (technique == Technique::Pointing))
            continue;
        for (int digit = 1; digit <= side; ++digit) {
            const CellSet places = position.places(digit, base);
            if (places.empty())
                continue;
            for (const int cover : unitsOf(places.first())) {
                if (!places.liesWithin(unitCells[cover]) || position.places(digit, cover) == places)
                    continue;
                if (effect == Effect::Direct && !lockingUncoversSingle(position, digit, base, cover))
                    continue;
                Step step(technique);
                step.cells = places;
                step.digits = DigitSet::of(digit);
                step.units = {base};
                step.coverUnits = {cover};
                step.removeFrom(position, unitCells[cover] - places, digit);
                return step;
            }
        }
    }
    return std::nullopt;
}

Finding findNakedSubset(const Position& position, Technique technique, int size) {
    CellSet usable;
    for (int count = 2; count <= size; ++count)
        usable |= position.cellsWithCandidateCount(count);
    Finding found;
    for (int unit = 0; unit < unitCount && !found; ++unit) {
        anySubset(usable & unitCells[unit], size, [&](CellSet cells) {
            const DigitSet digits = position.candidates(cells);
            if (digits.size() != size)
                return false;
            Step step(technique);
            step.removeFrom(position, unitCells[unit] - cells, digits);
            if (step.remove.empty())
                return false;
            step.cells = cells;
            step.digits = digits;
            step.units = {unit};
            found = std::move(step);
            return true;
        });
    }
    return found;
}

Finding findHiddenSubset(const Position& position, Technique technique, int size, Effect effect) {
    Finding found;
    for (int unit = 0; unit < unitCount && !found; ++unit) {
        DigitSet usable;
        for (int digit = 1; digit <= side; ++digit) {
            const CellSet places = position.places(digit, unit);
            if (!places.empty() && places.size() <= size)
                usable.insert(digit);
        }
        anySubset(usable, size, [&](DigitSet digits) {
            CellSet cells;
            for (const int digit : digits)
                cells |= position.places(digit, unit);
            if (cells.size() != size || position.candidates(cells) == digits)
                return false;
            if (effect == Effect::Direct && !subsetUncoversSingle(position, unit, cells, digits))
                return false;
            found.emplace(technique);
            found->cells = cells;
            found->digits = digits;
            found->units = {unit};
            found->removeFrom(position, cells, DigitSet::allDigits() - digits);
            return true;
        });
    }
    return found;
}

Finding findFish(const Position& position, Technique technique, int size) {
    for (int digit = 1; digit <= side; ++digit) {
        for (const bool inRows : {true, false}) {
            if (Finding found = findFishInLines(position, technique, size, digit, inRows))
                return found;
        }
    }
    return std::nullopt;
}

} // namespace parlor::sudoku
