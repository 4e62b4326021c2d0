#include "widgets/sudoku/booklet.h"

#include "core/sudoku/dealing/variant.h"
#include "core/sudoku/logic/rating.h"
#include "core/sudoku/solving/solver.h"
#include "widgets/io/pdf.h"
#include "widgets/kit/painting.h"
#include "widgets/kit/wording.h"
#include "widgets/sudoku/scene.h"
#include "widgets/sudoku/shape_painter.h"

#include <QCoreApplication>
#include <QPen>
#include <QPointF>
#include <QRectF>
#include <QStringList>

#include <algorithm>

namespace parlor::sudoku {
namespace {

constexpr int answersPerPage = 6;
// In the PDF's units, of which 300 make an inch.
constexpr double captionHeight = 90;
constexpr double gapBetweenGrids = 110;

class BookletPainter {
    Q_DECLARE_TR_FUNCTIONS(parlor::sudoku::BookletPainter)

public:
    explicit BookletPainter(QPainter& painter) : painter_(painter) {}

    /// `frame` is the grid's square; its caption goes above.
    void paint(const QRectF& frame, int number, const Diagram& puzzle, bool isAnswer) {
        const Findings solutions = search(puzzle);
        const QRectF caption(frame.left(), frame.top() - captionHeight, frame.width(), captionHeight);
        painter_.setPen(Qt::black);
        painter_.setFont(fontOfHeight(captionHeight / 2, QFont::DemiBold));
        painter_.drawText(caption, Qt::AlignVCenter,
                          isAnswer ? tr("Answer %1").arg(number) : tr("Puzzle %1").arg(number));
        painter_.setFont(fontOfHeight(captionHeight * 0.42));
        if (!isAnswer || !solutions.isUnique())
            painter_.drawText(caption, Qt::AlignVCenter | Qt::AlignRight, verdict(puzzle, solutions));
        paintDigits(frame, puzzle, isAnswer && solutions.isUnique() ? solutions.solutions[0] : puzzle);
        paintRules(frame, puzzle.shape());
    }

private:
    static QString verdict(const Diagram& puzzle, const Findings& solutions) {
        if (!solutions.isUnique())
            return solutions.count() == 0 ? tr("No solution") : tr("Several solutions");
        const Rating rating = rate(puzzle);
        QStringList parts{toQString(nameOf(rating.level())),
                          localNumeral(QString::fromStdString(ratingText(rating.score)))};
        if (!puzzle.shape().isPlain())
            parts.prepend(toQString(nameOfRules(Variant::of(puzzle.shape()))));
        return parts.join(" · ");
    }

    void paintDigits(const QRectF& frame, const Diagram& givens, const Diagram& shown) {
        const Shape& shape = shown.shape();
        const double step = frame.width() / shape.side();
        for (const int cell : filledCells(shown)) {
            const QRectF area(frame.topLeft() + QPointF(shape.columnOf(cell), shape.rowOf(cell)) * step,
                              QSizeF(step, step));
            const bool isGiven = givens[cell] != 0;
            drawCentered(painter_, area, QString::number(shown[cell]),
                         fontOfHeight(step * 0.58, isGiven ? QFont::DemiBold : QFont::Normal),
                         isGiven ? QColor(Qt::black) : lightColors().muted);
        }
    }

    void paintRules(const QRectF& frame, const Shape& shape) {
        const double heavy = frame.width() / 170;
        paintShape(painter_, frame, shape, {Qt::black, Qt::black, Qt::black, 2, heavy});
        painter_.setPen(QPen(Qt::black, heavy, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(frame);
    }

    QPainter& painter_;
};

QRectF frameOnPage(const QRectF& page, int perPage, int place) {
    const int columns = perPage > 2 ? 2 : 1;
    const Size slotGrid{columns, perPage / columns};
    const QSizeF slot((page.width() + gapBetweenGrids) / slotGrid.width,
                      (page.height() + gapBetweenGrids) / slotGrid.height);
    const double length = std::min(slot.width(), slot.height() - captionHeight) - gapBetweenGrids;
    const Point at = slotGrid.pointAt(place);
    QRectF frame(0, 0, length, length);
    frame.moveCenter({(at.x + 0.5) * slot.width() - gapBetweenGrids / 2,
                      (at.y + 0.5) * slot.height() + (captionHeight - gapBetweenGrids) / 2});
    // The outer rule is centred on the frame, and half of it would be cut off at the margin.
    return frame - QMarginsF(1, 1, 1, 1) * length / 200;
}

} // namespace

std::string renderBooklet(const std::vector<Diagram>& puzzles, const BookletLayout& layout,
                          const Progress& progress) {
    const int count = static_cast<int>(puzzles.size());
    const auto pagesFor = [&](int perPage) { return (count + perPage - 1) / perPage; };
    const int puzzlePages = pagesFor(layout.perPage);
    const int pages = puzzlePages + (layout.withAnswers ? pagesFor(answersPerPage) : 0);
    return renderPdf(toQString(Message("Sudoku")), layout.paper, pages,
                     [&](QPainter& painter, const QRectF& area, int page) {
                         progress.report(1.0 * page / pages);
                         const bool isAnswer = page >= puzzlePages;
                         const int perPage = isAnswer ? answersPerPage : layout.perPage;
                         const int first = (isAnswer ? page - puzzlePages : page) * perPage;
                         for (int index = first;
                              index < std::min(first + perPage, count) && !progress.cancelled(); ++index)
                             BookletPainter(painter).paint(frameOnPage(area, perPage, index - first),
                                                           index + 1, puzzles[index], isAnswer);
                     });
}

} // namespace parlor::sudoku
