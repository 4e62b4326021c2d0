#include "widgets/knight/adapter.h"

namespace parlor::knight {

Adapter::Adapter(Job& job) : HistoryAdapter(Board({usualSide, usualSide}, Ending::Open)), job_(job) {
    connect(this, &Adapter::changed, &job_, &Job::cancel);
}

void Adapter::goBackTo(Point square) {
    const Path path = board().path();
    const std::size_t kept = board().numberAt(square);
    std::size_t length = path.size();
    std::size_t cursor = history().cursor();
    while (length > kept && cursor > 0)
        length -= history().steps()[--cursor].size();
    seek(cursor);
    // The square may lie inside a step of many moves.
    if (length < kept)
        playAll(std::span(path).subspan(length, kept - length));
}

void Adapter::askForHint() {
    search([this](const Hint& hint) { emit hintFound(hint); });
}

void Adapter::finish() {
    search([this](const Hint& hint) {
        if (hint.finding.verdict != Verdict::Found) {
            emit hintFound(hint);
            return;
        }
        emit aboutToFinish();
        playAll(std::span(hint.finding.path).subspan(board().path().size()));
    });
}

void Adapter::search(std::function<void(const Hint&)> use) {
    job_.start(
        tr("Searching for a tour"),
        [position = board(), plan = plan_](const JobContext& context) {
            return hintFor(position, plan, context);
        },
        [this, use = std::move(use)](const Hint& hint) {
            plan_ = hint.finding.path;
            use(hint);
        });
}

} // namespace parlor::knight
