#include "widgets/sudoku/hint_painter.h"

#include "core/sudoku/solving/constraints.h"

#include <QPainterPath>
#include <algorithm>

namespace parlor::sudoku {
namespace {

/// How a candidate is drawn. Each has a shape as well as a colour. A later role outranks an earlier one.
enum class Role { Plain, False, True, Removed };
using Roles = std::array<Role, candidateCount>;

Roles rolesIn(const Hint& hint, HintStage stage) {
    Roles roles{};
    const Step& step = *hint.step;
    const auto give = [&](Candidate candidate, Role role) {
        roles[candidate.index()] = std::max(roles[candidate.index()], role);
    };
    if (stage == HintStage::Where)
        return roles;
    for (const int cell : step.chains.empty() ? step.cells : CellSet()) {
        for (const int digit : step.digits)
            give({cell, digit}, Role::True);
    }
    for (const Chain& chain : step.chains) {
        for (const Claim& claim : chain) {
            for (const int cell : claim.cells)
                give({cell, claim.digit}, claim.isTrue ? Role::True : Role::False);
        }
    }
    for (const Case& assumption : step.cases)
        give(assumption.assumed, Role::True);
    if (stage == HintStage::Why)
        return roles;
    for (const Candidate candidate : step.remove)
        give(candidate, Role::Removed);
    return roles;
}

void drawCandidate(QPainter& painter, const QRectF& place, int digit, Role role) {
    const Colors& inks = colors();
    const double radius = place.width() * 0.53;
    if (role == Role::True || role == Role::False) {
        painter.setPen(QPen(inks.blue, 1.4));
        painter.setBrush(role == Role::True ? inks.blue : inks.surface);
        painter.drawEllipse(place.center(), radius, radius);
    } else if (role == Role::Removed) {
        drawRounded(painter, place, 3, blend(inks.surface, inks.red, 0.16), inks.red);
        painter.setPen(QPen(inks.red, 1.2));
        painter.drawLine(place.bottomLeft() + QPointF(2, -2), place.topRight() + QPointF(-2, 2));
    }
    const QColor ink = role == Role::True      ? inks.surface
                       : role == Role::False   ? inks.blue
                       : role == Role::Removed ? inks.red
                                               : inks.muted;
    drawCentered(painter, place, QString::number(digit),
                 fontOfHeight(place.height() * 0.82, role == Role::Plain ? QFont::Normal : QFont::Bold), ink);
}

QPointF centreOf(const GridView& view, const Claim& claim) {
    QPointF sum;
    for (const int cell : claim.cells)
        sum += noteRect(view.cellRect(boardSize.pointAt(cell)), claim.digit).center();
    return sum / claim.cells.size();
}

/// Solid towards a true claim and dashed towards a false one. It bows, to clear the notes along its line.
void drawLink(QPainter& painter, const GridView& view, const Claim& from, const Claim& to) {
    const QPointF start = centreOf(view, from);
    const QPointF end = centreOf(view, to);
    const double length = QLineF(start, end).length();
    const double clearance = view.cellSide() * 0.17;
    if (length < 3 * clearance)
        return;
    const QPointF along = (end - start) / length;
    const QPointF bend =
        (start + end) / 2 + QPointF(along.y(), -along.x()) * std::min(length * 0.15, view.cellSide() * 0.5);
    const auto towardsBend = [&](QPointF point, double distance) {
        return point + (bend - point) * distance / QLineF(point, bend).length();
    };
    constexpr double width = 1.6;
    constexpr double headLength = 7;
    const QPointF neck = towardsBend(end, clearance + headLength);
    QPainterPath path(towardsBend(start, clearance));
    path.quadTo(bend, neck);
    const QColor ink = withAlpha(colors().magenta, 0.85);
    painter.strokePath(path, QPen(ink, width, to.isTrue ? Qt::SolidLine : Qt::DashLine));
    drawArrow(painter, neck, towardsBend(end, clearance), width, ink);
}

CellSet deadEndCells(const Step& step) {
    if (step.cases.size() != 1)
        return {};
    const int constraint = *step.cases[0].contradiction;
    return isCellConstraint(constraint) ? CellSet::of(constraint) : unitCells[unitOfConstraint(constraint)];
}

} // namespace

std::optional<int> hintTarget(const Hint& hint, HintStage stage) {
    if (stage == HintStage::Where)
        return std::nullopt;
    if (hint.mistake || !hint.step || hint.step->place.empty())
        return hint.mistake;
    const bool isTold = stage == HintStage::Answer || levelOf(hint.step->technique) == Level::Easy;
    return isTold ? std::optional<int>(hint.step->place[0].cell) : std::nullopt;
}

QColor hintFill(const Hint& hint, HintStage stage, int cell) {
    const Colors& inks = colors();
    const auto tint = [&](const QColor& ink, double amount) { return washed(inks.surface, ink, amount); };
    if (hintTarget(hint, stage) == cell)
        return tint(hint.mistake ? inks.red : inks.green, 0.22);
    if (stage != HintStage::Where && hint.step) {
        const Step& step = *hint.step;
        if (step.keyCells.contains(cell) || step.helperCells.contains(cell))
            return tint(inks.amber, 0.28);
        if (deadEndCells(step).contains(cell))
            return tint(inks.red, 0.12);
        if (step.cells.contains(cell))
            return blend(inks.selection, inks.blue, 0.1);
        const auto covers = [&](int unit) { return unitCells[unit].contains(cell); };
        if (!hint.area.contains(cell) && std::ranges::any_of(step.coverUnits, covers))
            return tint(inks.amber, 0.1);
    }
    return hint.area.contains(cell) ? blend(inks.surface, inks.selection, 0.8) : inks.surface;
}

void paintHint(QPainter& painter, const GridView& view, const Hint& hint, HintStage stage) {
    if (const std::optional<int> target = hintTarget(hint, stage)) {
        painter.setPen(QPen(hint.mistake ? colors().red : colors().green, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(view.cellRect(boardSize.pointAt(*target)).adjusted(2, 2, -2, -2));
    }
    if (!hint.needsCandidates)
        return;
    for (const Chain& chain : stage == HintStage::Where ? std::vector<Chain>() : hint.step->chains) {
        for (std::size_t i = 1; i < chain.size(); ++i)
            drawLink(painter, view, chain[i - 1], chain[i]);
        if (hint.step->isLoop)
            drawLink(painter, view, chain.back(), chain.front());
    }
    const Roles roles = rolesIn(hint, stage);
    CellSet open = hint.position.openCells();
    if (stage == HintStage::Answer && !hint.step->place.empty())
        open.erase(hint.step->place[0].cell);
    for (const int cell : open) {
        for (const int digit : hint.position.candidates(cell))
            drawCandidate(painter, noteRect(view.cellRect(boardSize.pointAt(cell)), digit), digit,
                          roles[Candidate{cell, digit}.index()]);
    }
}

} // namespace parlor::sudoku
