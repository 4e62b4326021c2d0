#include "widgets/queens/adapter.h"

namespace parlor::queens {

Adapter::Adapter(Job& job) : HistoryAdapter(Board(usualSide)), job_(job) {
    connect(this, &Adapter::changed, &job_, &Job::cancel);
}

void Adapter::askForHint() {
    job_.start(
        tr("Searching"),
        [position = board()](const JobContext& context) { return hintFor(position, context); },
        [this](const Hint& hint) { emit hintFound(hint); });
}

} // namespace parlor::queens
