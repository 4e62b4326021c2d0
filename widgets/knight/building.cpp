#include "widgets/knight/building.h"

#include "core/base/parallel.h"
#include "core/knight/count.h"
#include "core/knight/existence.h"
#include "core/knight/formats.h"
#include "core/knight/tour.h"
#include "widgets/kit/wording.h"
#include "widgets/knight/large_view.h"

namespace parlor::knight {
namespace {

constexpr int usualBuiltSide = 20;

} // namespace

Building::Building(Controls& column, Job& work)
    : Activity(column, work), board_(std::make_shared<Board>(Size{1, 1}, Ending::Open)), view_(new LargeView),
      width_(addNumber("width", tr("Width"), 1, longestSide, usualBuiltSide)),
      height_(addNumber("height", tr("Height"), 1, longestSide, usualBuiltSide)),
      ending_(
          addChoice("ending", tr("Tour"), {tr("Open", "a kind of tour"), tr("Closed", "a kind of tour")})),
      row_(addNumber("row", tr("Start row"), 1, longestSide, 1)),
      column_(addNumber("column", tr("Start column"), 1, longestSide, 1)) {
    setBoard(view_);
    column.addButton(tr("Count all tours"), [this] { count(); });
    column.addRow(view_->makeZoomButtons());
    connect(view_, &LargeView::cellPressed, this, [this](Point square, Qt::MouseButton button) {
        if (button != Qt::LeftButton || !size().contains(square))
            return;
        showNumber(*row_, square.y + 1);
        showNumber(*column_, square.x + 1);
        emit kept().edited();
    });
}

std::vector<KeyHelp> Building::keys() const {
    return {{tr("Arrows"), tr("Look at a square")}, {"+, −, 0", tr("Zoom in, out, or to fit")}};
}

void Building::start() {
    showNumber(*row_, std::min(row_->value(), size().height));
    showNumber(*column_, std::min(column_->value(), size().width));
    const Point first{column_->value() - 1, row_->value() - 1};
    job().start(
        tr("Building the tour"),
        [board = Board(size(), ending()), first](const JobContext&) mutable {
            for (const Point square : buildTour(board.size(), board.ending(), first).value_or(Path()))
                board.play(square);
            return std::move(board);
        },
        [this, first](Board board) {
            present(std::move(board));
            if (const std::optional<Message> reason = whyNoTour(size(), ending(), first))
                emit said(toQString(*reason), Tone::Warning);
        });
}

void Building::present(Board board) {
    job().cancel();
    board_ = std::make_shared<Board>(std::move(board));
    view_->setBoard(board_);
    showNumber(*width_, board_->size().width);
    showNumber(*height_, board_->size().height);
    ending_->setCurrentIndex(static_cast<int>(board_->ending()));
    const QString heading = board_->path().empty()       ? tr("No such tour")
                            : board_->freeCount() > 0    ? tr("Part of a tour")
                            : ending() == Ending::Closed ? tr("A closed tour")
                                                         : tr("A tour");
    setStatus(heading, toQString(Message::plural(size().area(), "%1 square on %2×%3", "%1 squares on %2×%3",
                                                 formatGrouped(size().area()), size().width, size().height)));
}

void Building::count() {
    if (const std::optional<Message> reason = whyNotCountable(size(), ending())) {
        emit said(toQString(*reason), Tone::Warning);
        return;
    }
    job().start(
        tr("Counting tours"),
        [board = size(), kind = ending()](const JobContext& context) {
            return countTours(board, kind, hardwareThreads(), context);
        },
        [this](std::uint64_t tours) {
            emit said((ending() == Ending::Closed
                           ? tr("Closed tours on this board: %L1. Each counts once, whatever its start and "
                                "direction.")
                           : tr("Tours on this board: %L1, from every start and in both directions."))
                          .arg(tours),
                      Tone::Good);
        });
}

std::optional<std::string> Building::boardText() const {
    return writeBoard(*board_);
}

std::vector<ExportFormat> Building::exportFormats() const {
    const auto format = [this](const QString& title, const QString& extension,
                               std::string (*write)(const Board&)) {
        return ExportFormat{title, extension, [this, write]() -> ExportFormat::Writer {
                                return [board = board_, write](const Progress&) { return write(*board); };
                            }};
    };
    return {format(tr("Numbered board"), "txt", writeBoard),
            format(tr("Positions"), "csv", [](const Board& board) { return writePositions(board.path()); })};
}

} // namespace parlor::knight
