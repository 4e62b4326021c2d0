#pragma once

#include "core/queens/backtracker.h"
#include "widgets/common/activity.h"
#include "widgets/common/playback_bar.h"

namespace parlor::queens {

class View;

/// Backtracking, a square at a time.
class Watching : public Activity {
    Q_OBJECT

public:
    Watching(Controls& column, Job& work);

    void start() override;
    [[nodiscard]] std::optional<std::string> boardText() const override;

private:
    void advance(int steps);
    void showSearch();

    Backtracker search_{1};
    View* view_;
    QSpinBox* side_;
    PlaybackBar* playback_;
    QLabel* tried_;
    QLabel* lifted_;
    QLabel* solutions_;
};

} // namespace parlor::queens
