#include "core/quest/check.h"

#include "core/base/message.h"
#include "core/quest/rehearsal.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>
#include <set>

namespace parlor::quest {
namespace {

Message describeFacts(const Facts& facts) {
    std::vector<Message> items;
    for (const auto& [name, value] : facts)
        items.push_back(Message("%1 = %2", name, Message::numeral(formatSignificant(value, 8))));
    return Message::list(items);
}

Message whyNotReached(const Stage& stage, const Rehearsal& rehearsal, const GameEvent* nearest) {
    if (nearest != nullptr)
        return Message("The solver reached %1 only with %2.", excerpt(nearest->name),
                       describeFacts(nearest->facts));
    std::set<std::string> names;
    std::vector<Message> reached;
    for (const GameEvent& event : rehearsal.events) {
        if (names.insert(event.name).second)
            reached.push_back(Message::verbatim(excerpt(event.name)));
    }
    return reached.empty() ? Message("The solver never reached %1.", excerpt(stage.goal.event))
                           : Message("The solver never reached %1, only %2.", excerpt(stage.goal.event),
                                     Message::list(reached));
}

void checkFactNames(const Stage& stage, const GameEvent& event, StageCheck& check) {
    std::vector<Aim> aims = stage.goal.bonuses;
    aims.insert(aims.begin(), stage.goal.aim);
    for (const Aim& aim : aims) {
        for (const Requirement& requirement : aim.requirements) {
            if (!event.facts.contains(requirement.fact))
                check.mistakes.push_back(Message("The event %1 has no fact %2. It came with %3.",
                                                 excerpt(event.name), excerpt(requirement.fact),
                                                 describeFacts(event.facts))
                                             .at(stage.line));
        }
    }
}

} // namespace

StageCheck checkStage(const Stage& stage) {
    StageCheck check;
    Rehearsal rehearsal;
    try {
        rehearsal = rehearse(stage);
    } catch (const InputError& error) {
        check.mistakes.push_back(
            Message("Stage %1 cannot be set up. %2", excerpt(stage.id), error.message().withPlace())
                .at(stage.boardLine));
        return check;
    }
    const GameEvent* best = nullptr;
    for (const GameEvent& event : rehearsal.events) {
        if (event.name == stage.goal.event && stage.goal.starsFor(event) >= check.stars) {
            best = &event;
            check.stars = stage.goal.starsFor(event);
        }
    }
    if (best != nullptr)
        checkFactNames(stage, *best, check);
    if (!check.mistakes.empty())
        return check;
    if (check.stars == 0) {
        const Message why =
            rehearsal.obstacle.empty() ? whyNotReached(stage, rehearsal, best) : rehearsal.obstacle;
        check.doubts.push_back(Message("Stage %1 was not won. %2", excerpt(stage.id), why).at(stage.line));
        return check;
    }
    for (const Aim& bonus : stage.goal.bonuses) {
        if (!bonus.isMetBy(best->facts))
            check.doubts.push_back(Message("The star %1 was not earned. %2", excerpt(bonus.text),
                                           whyNotReached(stage, rehearsal, best))
                                       .at(stage.line));
    }
    return check;
}

} // namespace parlor::quest
