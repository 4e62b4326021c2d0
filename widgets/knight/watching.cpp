#include "widgets/knight/watching.h"

#include "core/knight/formats.h"
#include "core/knight/match.h"
#include "core/knight/rule_process.h"
#include "widgets/kit/wording.h"
#include "widgets/knight/view.h"

namespace parlor::knight {
namespace {

constexpr double usualMovesASecond = 5;
constexpr double mostMovesASecond = 5000;

} // namespace

QStringList ruleTitles() {
    return {Watching::tr("Warnsdorff"), Watching::tr("Look-ahead"), Watching::tr("Roth"),
            Watching::tr("Random")};
}

Watching::Watching(Controls& column, Job& work)
    : Activity(column, work), view_(new View(board_)), rule_(addChoice("rule", tr("Rule"), ruleTitles())),
      depth_(addNumber("depth", tr("Depth"), 1, deepestLook, 1)),
      width_(addNumber("width", tr("Width"), 1, longestPlayedSide, usualSide)),
      height_(addNumber("height", tr("Height"), 1, longestPlayedSide, usualSide)) {
    watch_ = column.add(new SolverWatch(work, usualMovesASecond, mostMovesASecond, [this] {
        return std::make_unique<RuleProcess>(size(), start_, policy(), rng_);
    }));
    measured_ = column.add(mutedLabel());
    measured_->setObjectName("measured");
    connect(watch_, &SolverWatch::advanced, this, &Watching::showWalk);
    view_->setAccessibleName(tr("Walk board"));
    view_->setCellLimits(4, 110);
    setBoard(view_);

    connect(view_, &View::cellActivated, this, [this](Point square) {
        start_ = square;
        watch_->start();
        watch_->playback().setRunning(true);
    });
}

std::vector<KeyHelp> Watching::keys() const {
    return {{tr("Arrows"), tr("Choose a square")}, {keyName(Qt::Key_Space), tr("Run from there")}};
}

void Watching::start() {
    const Point square = size().pointAt(rng_.below(size().area()));
    start_ = whyNoTour(size(), Ending::Open, square) ? Point{} : square;
    watch_->start();
    measure();
}

void Watching::measure() {
    constexpr int squaresWalked = 400'000;
    depth_->setEnabled(policy().rule == Rule::Lookahead);
    measured_->clear();
    measuring_.cancel();
    if (policy().rule != Rule::Lookahead)
        return;
    const Trial ahead{size(), policy(), squaresWalked / size().area(), 1};
    measuring_.start(
        {},
        [ahead](const JobContext& context) {
            const Trial plain{ahead.size, Rule::Warnsdorff, ahead.tours, ahead.seed};
            return std::pair(countCompleted(ahead, 1, context), countCompleted(plain, 1, context));
        },
        [this, tours = ahead.tours](std::pair<int, int> completed) {
            measured_->setText(tr("Measured on this board, in %L1 walks from random squares: %L2% finish at "
                                  "this depth, and %L3% with no look-ahead.")
                                   .arg(tours)
                                   .arg(100.0 * completed.first / tours, 0, 'f', 1)
                                   .arg(100.0 * completed.second / tours, 0, 'f', 1));
        });
}

std::optional<std::string> Watching::boardText() const {
    return writeBoard(board_);
}

void Watching::showWalk(int steps) {
    const RuleProcess& walking = *watch_->process<RuleProcess>();
    board_ = walking.board();
    view_->followBoard();
    if (steps == 1)
        view_->animateMoves();
    setStatus(!walking.hasEnded() ? rule_->currentText()
              : board_.isWon()    ? tr("Tour complete")
                                  : tr("Stuck"),
              toQString(Message::plural(size().area(), "%1 of %2 square", "%1 of %2 squares",
                                        formatGrouped(board_.path().size()), formatGrouped(size().area()))));
    if (steps == 0 || walking.hasEnded())
        emit said(toQString(walking.lastStep()), watch_->tone());
}

} // namespace parlor::knight
