#include "widgets/snake/adapter.h"

namespace parlor::snake {

void Adapter::setAutopilot(bool isOn) {
    turns_.clear();
    autopilot_.reset();
    if (isOn)
        autopilot_.emplace(game());
}

void Adapter::step() {
    const int lengthBefore = game().length();
    if (!session_.recording().play(autopilot_ ? autopilot_->direction() : turns_.pop(game().heading())))
        return;
    if (autopilot_)
        autopilot_->observe(game());
    if (game().length() > lengthBefore)
        emit grew();
}

} // namespace parlor::snake
