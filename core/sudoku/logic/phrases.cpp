#include "core/sudoku/logic/phrases.h"

#include "core/sudoku/solving/constraints.h"

namespace parlor::sudoku {
namespace {

Message joined(const std::vector<Message>& items, Joint joint) {
    if (joint == Joint::And || items.size() < 2)
        return Message::list(items);
    Message text = items.front();
    for (std::size_t i = 1; i + 1 < items.size(); ++i)
        text = Message("%1, %2", text, items[i]);
    return Message("%1 or %2", text, items.back());
}

} // namespace

Message cellNames(CellSet cells, Joint joint) {
    std::vector<Message> names;
    for (const int cell : cells)
        names.push_back(cellName(cell));
    return joined(names, joint);
}

Message digitNames(DigitSet digits, Joint joint) {
    std::vector<Message> names;
    for (const int digit : digits)
        names.push_back(Message::verbatim(std::to_string(digit)));
    return joined(names, joint);
}

Message unitNames(const std::vector<int>& units) {
    std::vector<Message> names;
    names.reserve(units.size());
    for (const int unit : units)
        names.push_back(unitName(unit));
    return Message::list(names);
}

Message claimText(const Claim& claim) {
    if (claim.isTrue)
        return Message("%1 is %2", cellNames(claim.cells, Joint::Or), claim.digit);
    return claim.cells.hasOne() ? Message("%1 is not %2", cellNames(claim.cells), claim.digit)
                                : Message("%1 are not %2", cellNames(claim.cells), claim.digit);
}

Message chainText(const Chain& chain) {
    if (chain.size() == 1)
        return Message("It may simply be that %1.", claimText(chain[0]));
    Message text("If %1, then %2", claimText(chain[0]), claimText(chain[1]));
    for (std::size_t i = 2; i < chain.size(); ++i)
        text = i % 2 == 0 ? Message("%1; so %2", text, claimText(chain[i]))
                          : Message("%1, and %2", text, claimText(chain[i]));
    return Message("%1.", text);
}

Message deadEndText(int constraint) {
    if (isCellConstraint(constraint))
        return Message("%1 has no digit left", cellName(constraint));
    return Message("%1 has no place for %2", unitName(unitOfConstraint(constraint)),
                   digitOfConstraint(constraint));
}

Message resultText(const Step& step) {
    if (!step.place.empty())
        return Message("Write %1 in %2.", step.place[0].digit, cellName(step.place[0].cell));
    std::array<CellSet, side + 1> cellsByDigit{};
    for (const Candidate candidate : step.remove)
        cellsByDigit[candidate.digit].insert(candidate.cell);
    Message parts;
    for (int digit = 1; digit <= side; ++digit) {
        if (cellsByDigit[digit].empty())
            continue;
        const Message part("%1 in %2", digit, cellNames(cellsByDigit[digit]));
        parts = parts.empty() ? part : Message("%1; %2", parts, part);
    }
    return Message("Rule out %1.", parts);
}

} // namespace parlor::sudoku
