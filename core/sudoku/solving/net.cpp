#include "core/sudoku/solving/net.h"

#include <span>

namespace parlor::sudoku {

Net::Net(const Position& position) {
    ruledOutBy_.fill(noCause);
    forcedBy_.fill(noCause);
    for (int cell = 0; cell < cellCount; ++cell) {
        for (const int digit : position.candidates(cell)) {
            const int candidate = Candidate{cell, digit}.index();
            states_[candidate] = State::Open;
            for (const int constraint : constraintsOf[candidate])
                ++left_[constraint];
        }
        if (const int digit = position.board()[cell]; digit != 0) {
            for (const int constraint : constraintsOf[Candidate{cell, digit}.index()])
                met_[constraint] = true;
        }
    }
}

std::optional<int> Net::assume(int candidate, Reach reach) {
    Agenda agenda;
    agenda.firstConstraint = reach == Reach::OneDigit ? 1 : 0;
    makeTrue(candidate, noCause, agenda);
    return followUp(agenda);
}

std::optional<int> Net::deny(int candidate) {
    Agenda agenda;
    const std::optional<int> emptied = makeFalse(candidate, noCause, agenda);
    return emptied ? emptied : followUp(agenda);
}

std::vector<int> Net::openMembers(int constraint) const {
    std::vector<int> members;
    for (const int member : membersOf[constraint]) {
        if (isOpen(member))
            members.push_back(member);
    }
    return members;
}

void Net::makeTrue(int candidate, int cause, Agenda& agenda) {
    states_[candidate] = State::True;
    forcedBy_[candidate] = static_cast<std::int16_t>(cause);
    agenda.candidates[agenda.size++] = static_cast<std::int16_t>(candidate);
}

std::optional<int> Net::makeFalse(int candidate, int cause, Agenda& agenda) {
    states_[candidate] = State::False;
    ruledOutBy_[candidate] = static_cast<std::int16_t>(cause);
    for (const int constraint : std::span(constraintsOf[candidate]).subspan(agenda.firstConstraint)) {
        const int left = --left_[constraint];
        if (left == 0)
            return constraint;
        if (left > 1)
            continue;
        for (const int member : membersOf[constraint]) {
            if (isOpen(member))
                makeTrue(member, constraint, agenda);
        }
    }
    return std::nullopt;
}

// Breadth first, so that a contradiction is reached by a short route.
std::optional<int> Net::followUp(Agenda& agenda) {
    for (int next = 0; next < agenda.size; ++next) {
        const int candidate = agenda.candidates[next];
        for (const int constraint : std::span(constraintsOf[candidate]).subspan(agenda.firstConstraint)) {
            met_[constraint] = true;
            if (left_[constraint] == 1)
                continue;
            for (const int rival : membersOf[constraint]) {
                if (rival == candidate || states_[rival] == State::False)
                    continue;
                if (const std::optional<int> emptied = makeFalse(rival, candidate, agenda))
                    return emptied;
            }
        }
    }
    return std::nullopt;
}

} // namespace parlor::sudoku
