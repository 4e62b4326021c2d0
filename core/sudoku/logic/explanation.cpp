#include "core/sudoku/logic/explanation.h"

#include "core/sudoku/logic/phrases.h"

namespace parlor::sudoku {
namespace {

Explanation explainSingle(const Position& position, const Step& step) {
    const auto [cell, digit] = step.place[0];
    const bool isPlain = isPlainSingle(position, step);
    if (step.technique == Technique::NakedSingle) {
        return {Message("One cell in %1 can take only one digit.", unitName(boxOf(cell))),
                isPlain ? Message("Between them, the row, column and box of %1 hold every digit but one.",
                                  cellName(cell))
                        : Message("Every digit but one has been ruled out of %1.", cellName(cell)),
                {}};
    }
    const Message unit = unitName(step.units[0]);
    if (step.technique == Technique::FullHouse)
        return {Message("Look at %1.", unit),
                Message("Only one cell of %1 is empty, and only one digit is missing.", unit),
                {}};
    return {
        Message("One digit has only one place left in %1.", unit),
        isPlain
            ? Message("The %2 of %1 must go somewhere, and every empty cell but one already has that digit "
                      "in its row, column or box.",
                      unit, digit)
            : Message(
                  "The %2 of %1 must go somewhere, and it has been ruled out of every empty cell but one.",
                  unit, digit),
        {}};
}

Explanation explainLocked(const Step& step) {
    const Message base = unitName(step.units[0]);
    return {
        Message("Look at where %1 can go in %2.", step.digits.first(), base),
        Message("In %1, %2 can go only in %3. Those cells also lie in %4, so no other cell there can be %2.",
                base, step.digits.first(), cellNames(step.cells, Joint::Or), unitName(step.coverUnits[0])),
        {}};
}

Explanation explainNakedSubset(const Step& step) {
    const Message unit = unitName(step.units[0]);
    return {
        Message("In %1, look for %2 cells that share just %2 candidates.", unit, step.cells.size()),
        Message("Cells %1 can hold only %2. They use those digits up, so no other cell of %3 can have them.",
                cellNames(step.cells), digitNames(step.digits), unit),
        {}};
}

Explanation explainHiddenSubset(const Step& step) {
    const Message unit = unitName(step.units[0]);
    return {Message("In %1, look for %2 digits that share just %2 cells.", unit, step.cells.size()),
            Message("In %1, the digits %2 fit only in %3. They fill those cells, which leaves no room for "
                    "any other digit.",
                    unit, digitNames(step.digits), cellNames(step.cells)),
            {}};
}

Explanation explainFish(const Step& step) {
    return {
        Message("Look at where %1 can go in %2.", step.digits.first(), unitNames(step.units)),
        Message(
            "In %1, every place for %2 lies in %3. The first lines need one %2 each, which uses up the %2 of "
            "each of the crossing lines.",
            unitNames(step.units), step.digits.first(), unitNames(step.coverUnits)),
        {}};
}

Explanation explainWing(const Position& position, const Step& step) {
    const int pivot = step.keyCells.first();
    const CellSet pincers = step.cells - step.keyCells;
    const int digit = step.remove[0].digit;
    std::vector<Message> why{
        Message("Cell %1 is %2.", cellName(pivot), digitNames(position.candidates(pivot), Joint::Or))};
    for (const int pincer : pincers)
        why.push_back(Message("If it is %1, then %2 is %3.",
                              position.candidates(pincer).without(digit).first(), cellName(pincer), digit));
    why.push_back(Message("So %1 is %2, and no cell that sees each of them can be.",
                          cellNames(step.cells & position.places(digit), Joint::Or), digit));
    return {Message("Look at %1, and at the cells with two candidates that it sees.", cellName(pivot)),
            Message::sentences(why),
            {}};
}

Explanation explainLargeWing(const Position& position, const Step& step) {
    const int pair = step.keyCells.first();
    const CellSet group = step.cells - step.keyCells;
    const int other = position.candidates(pair).without(step.linkDigit).first();
    const Message where("Look at %1 together with %2.", cellName(pair), cellNames(group));
    if (step.isLoop)
        return {
            where,
            Message(
                "Cells %1 can hold only %2, and none of those can be in two of them. So each digit is there "
                "exactly once, and not in a cell that sees all its places.",
                cellNames(step.cells), digitNames(step.digits)),
            {}};
    return {where,
            Message("Cell %1 is %2 or %3. If it is %2, then %4 are left with just %5, one each. Either way "
                    "%3 is in %6, "
                    "and no cell that sees each of them can be %3.",
                    cellName(pair), step.linkDigit, other, cellNames(group),
                    digitNames(step.digits.without(step.linkDigit)),
                    cellNames(step.cells & position.places(other), Joint::Or)),
            {}};
}

Message rectangleEscape(const Position& position, const Step& step) {
    const DigitSet extras = position.candidates(step.keyCells) - step.digits;
    const Message odd = cellNames(step.keyCells, Joint::Or);
    if (step.variant == 1)
        return Message("Only %1 can be anything else, so it must be.", odd);
    if (step.variant == 2)
        return Message("So %1 is %2, and no cell that sees each of them can be.", odd, extras.first());
    if (step.variant == 3)
        return Message("So %1 is %2. Together with %3, that uses up %4 in %5.", odd,
                       digitNames(extras, Joint::Or), cellNames(step.helperCells),
                       digitNames(extras | position.candidates(step.helperCells)), unitName(step.units[0]));
    return Message("In %1, %2 must go in %3, so neither of those can be %4.", unitName(step.units[0]),
                   step.linkDigit, odd, step.remove[0].digit);
}

Explanation explainRectangle(const Position& position, const Step& step) {
    return {
        Message("Look for a rectangle of cells that can all be %1.", digitNames(step.digits, Joint::Or)),
        Message("If %1 held only %2, the two digits could swap and the puzzle would have two solutions. %3",
                cellNames(step.cells), digitNames(step.digits), rectangleEscape(position, step)),
        {}};
}

Explanation explainBug(const Step& step) {
    return {
        Message("Nearly every empty cell has two candidates. Look at the exception."),
        Message(
            "Without %1 in %2, every cell would have two candidates, and every candidate two places in each "
            "unit. Such a grid has two solutions or none, so %3 is %1.",
            step.digits.first(), cellNames(step.cells), cellNames(step.cells, Joint::Or)),
        {}};
}

Explanation explainChain(const Step& step) {
    const Chain& chain = step.chains[0];
    Claim start = chain.front();
    start.isTrue = true;
    const Message where = step.units.empty()
                              ? Message("Start at %1, and see what follows if it is not %2.",
                                        cellNames(start.cells), start.digit)
                              : Message("Look at where %1 can go in %2.", start.digit, unitNames(step.units));
    const Message conclusion = step.isLoop
                                   ? Message("That leads back to the start, so each link of this loop has "
                                             "exactly one true end. Whatever "
                                             "clashes with both ends of a link is false.")
                                   : Message("So either %1, or %2. Whatever clashes with both is false.",
                                             claimText(start), claimText(chain.back()));
    return {where, Message::sentences({chainText(chain), conclusion}), {}};
}

Explanation explainForcingChains(const Step& step) {
    std::vector<Message> why;
    why.reserve(step.chains.size() + 1);
    for (const Chain& chain : step.chains)
        why.push_back(chainText(chain));
    why.push_back(Message("There is no other choice, and each time %1.", claimText(step.chains[0].back())));
    return {step.units.empty() ? Message("Try each candidate of %1 in turn.", cellNames(step.keyCells))
                               : Message("Try each place for %1 in %2 in turn.", step.chains[0][0].digit,
                                         unitName(step.units[0])),
            Message::sentences(why),
            {}};
}

/// "Then r1c2 is 4, r5c2 is 7 and r5c5 is 1."
Message forcedDigitsText(const Step& step) {
    std::vector<Message> forced;
    CellSet named;
    for (const Chain& link : step.chains) {
        if (link.back().isTrue && !link.back().cells.liesWithin(named)) {
            named |= link.back().cells;
            forced.push_back(claimText(link.back()));
        }
    }
    return forced.empty() ? Message() : Message("Then, one single after another, %1.", Message::list(forced));
}

/// The case at `next` and those under it. Moves `next` past them.
Message caseText(const std::vector<Case>& cases, std::size_t& next) {
    const Case& here = cases[next++];
    const Message claim = claimText(Claim::about(here.assumed, true));
    if (here.contradiction)
        return Message("if %1, %2", claim, deadEndText(*here.contradiction));
    Message inner;
    while (next < cases.size() && cases[next].depth > here.depth) {
        const Message option = caseText(cases, next);
        inner = inner.empty() ? option : Message("%1; %2", inner, option);
    }
    return Message("if %1, every way on fails (%2)", claim, inner);
}

Explanation explainContradiction(const Step& step) {
    const Case& root = step.cases[0];
    const Message claim = claimText(Claim::about(root.assumed, true));
    const Message where("Try a candidate of %1, and follow it to a dead end.", cellName(root.assumed.cell));
    if (root.contradiction)
        return {where,
                Message::sentences({Message("Suppose that %1.", claim), forcedDigitsText(step),
                                    Message("But now %1.", deadEndText(*root.contradiction))}),
                {}};
    std::size_t next = 0;
    return {
        where, Message("Fill in the singles after each supposition: %1.", caseText(step.cases, next)), {}};
}

Explanation explainPattern(const Position& position, const Step& step) {
    switch (step.technique) {
    case Technique::FullHouse:
    case Technique::HiddenSingle:
    case Technique::NakedSingle: return explainSingle(position, step);
    case Technique::Pointing:
    case Technique::Claiming: return explainLocked(step);
    case Technique::NakedPair:
    case Technique::NakedTriple:
    case Technique::NakedQuad: return explainNakedSubset(step);
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
    case Technique::HiddenQuad: return explainHiddenSubset(step);
    case Technique::XWing:
    case Technique::Swordfish:
    case Technique::Jellyfish: return explainFish(step);
    case Technique::XyWing:
    case Technique::XyzWing: return explainWing(position, step);
    case Technique::WxyzWing:
    case Technique::VwxyzWing: return explainLargeWing(position, step);
    case Technique::UniqueRectangle: return explainRectangle(position, step);
    case Technique::Bug: return explainBug(step);
    case Technique::CellForcingChain:
    case Technique::UnitForcingChain: return explainForcingChains(step);
    default: return step.cases.empty() ? explainChain(step) : explainContradiction(step);
    }
}

} // namespace

bool isPlainSingle(const Position& position, const Step& step) {
    if (step.technique == Technique::HiddenSingle)
        return Position(position.board()).places(step.place[0].digit, step.units[0]).hasOne();
    return levelOf(step.technique) == Level::Easy &&
           allowedDigits(position.board(), step.place[0].cell).size() == 1;
}

Explanation explain(const Position& position, const Step& step) {
    Explanation explanation = explainPattern(position, step);
    explanation.answer = resultText(step);
    return explanation;
}

} // namespace parlor::sudoku
