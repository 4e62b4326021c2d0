#include "widgets/hashmap/tree_view.h"

#include "core/text/text.h"
#include "widgets/kit/painting.h"
#include "widgets/kit/screen_reader.h"
#include "widgets/kit/wording.h"

#include <QKeyEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

namespace parlor::hashmap {
namespace {

constexpr double treePadding = 14;
constexpr double widestSlot = 84;
constexpr double tallestLevel = 76;
constexpr double keyPadding = 8;
constexpr int glideMilliseconds = 320;

/// Only the start of a long key can be shown, so only that is measured.
QString shownKey(const Picture::Node& node) {
    constexpr std::size_t longest = 80;
    return QString::fromStdString(node.key.substr(0, longest) +
                                  (node.value.empty() ? "" : " → " + node.value.substr(0, longest)));
}

/// Red keys are round and black ones square, so that colour is not the only sign.
void drawKeyShape(QPainter& painter, const QRectF& area, double redness) {
    const QColor black = colors().isDark ? colors().window : colors().text;
    const QColor edge = colors().isDark ? colors().line : colors().text;
    drawRounded(painter, area, std::lerp(std::min(3.0, area.height() / 8), area.height() / 2, redness),
                blend(black, colors().red, redness), blend(edge, colors().red, redness));
}

} // namespace

TreeView::TreeView() : glide_(this, QEasingCurve::InOutCubic) {
    presentAs(*this, QAccessible::Canvas, tr("Tree"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TreeView::setPicture(const Picture& picture) {
    std::map<std::string, Look> looks;
    for (int node = 0; node < std::ssize(picture_.nodes); ++node)
        looks[picture_.nodes[node].key] = lookOf(node);
    earlierLooks_ = std::move(looks);
    picture_ = picture;
    const auto focus = std::ranges::find(picture_.nodes, picture_.focus, &Picture::Node::key);
    describeAloud(*this, focus == picture_.nodes.end()
                             ? tr("Bucket %1").arg(picture_.bucket)
                             : describe(static_cast<int>(focus - picture_.nodes.begin())));
    glide_.start(glideMilliseconds);
}

QString TreeView::describe(int node) const {
    const Picture::Node& shown = picture_.nodes[node];
    return tr("%1: %2, on level %3, hash %4", "%1 is a key and %2 its colour")
        .arg(QString::fromStdString(excerpt(shown.key) +
                                    (shown.value.empty() ? "" : " → " + excerpt(shown.value))),
             shown.isRed ? tr("red", "a node's colour") : tr("black", "a node's colour"),
             QString::number(picture_.levelsAbove + shown.level + 1), "0x" + QString::number(shown.hash, 16));
}

QRectF TreeView::stage() const {
    const double titleRows = picture_.levelsAbove > 0 ? 2.6 : 1.6;
    return QRectF(rect()).adjusted(2 * treePadding, treePadding + fontMetrics().height() * titleRows,
                                   -2 * treePadding, -treePadding);
}

QFont TreeView::keyFont() const {
    const double slot = stage().width() / static_cast<double>(picture_.nodes.size() + 1);
    return scaledFont(std::clamp(slot / 36, 0.8, 1.1), QFont::DemiBold);
}

QRectF TreeView::keyRect(int node) const {
    const std::vector<Picture::Node>& nodes = picture_.nodes;
    const int count = static_cast<int>(nodes.size());
    const int levels = std::ranges::max(nodes, {}, &Picture::Node::level).level + 1;
    const double slot = std::min(widestSlot, stage().width() / count);
    const double row = std::min(tallestLevel, stage().height() / levels);
    const QPointF middle = stage().center() + QPointF((node - (count - 1) / 2.0) * slot,
                                                      (nodes[node].level - (levels - 1) / 2.0) * row);

    // A key may be as wide as the way to its nearest neighbour on the same level, or to the card's edge.
    double room = 2 * std::min(middle.x(), width() - middle.x()) - treePadding;
    for (int other = 0; other < count; ++other) {
        if (other != node && nodes[other].level == nodes[node].level)
            room = std::min(room, std::abs(other - node) * slot - 4);
    }
    const QFontMetricsF metrics(keyFont());
    const double height = std::min(metrics.height() + 12, row - 6);
    const double wanted = std::max(height, metrics.horizontalAdvance(shownKey(nodes[node])) + 2 * keyPadding);
    QRectF area(0, 0, std::min({wanted, room, 2 * widestSlot}), height);
    area.moveCenter(middle);
    return area;
}

TreeView::Look TreeView::lookOf(int node) const {
    const Look settled{keyRect(node), picture_.nodes[node].isRed ? 1.0 : 0.0};
    const auto earlier = earlierLooks_.find(picture_.nodes[node].key);
    if (earlier == earlierLooks_.end())
        return settled;
    const Look& from = earlier->second;
    const double done = glide_.value();
    return {{from.area.topLeft() * (1 - done) + settled.area.topLeft() * done,
             from.area.size() * (1 - done) + settled.area.size() * done},
            std::lerp(from.redness, settled.redness, done)};
}

QRectF TreeView::wayUpRect() const {
    return {0, treePadding + fontMetrics().height(), 1.0 * width(), fontMetrics().height() * 1.6};
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, rect());
    paintTitle(painter);
    paintBranches(painter);
    for (int node = 0; node < std::ssize(picture_.nodes); ++node)
        paintKey(painter, node);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        drawFocusRing(painter, rect(), cornerRadius - 1);
}

void TreeView::paintTitle(QPainter& painter) const {
    QRectF row(treePadding, treePadding - 2, width() - 2 * treePadding, fontMetrics().height());
    painter.setFont(scaledFont(1, QFont::DemiBold));
    painter.setPen(colors().text);
    painter.drawText(row, Qt::AlignVCenter, tr("Bucket %1").arg(groupedCount(picture_.bucket)));
    painter.setFont(font());
    for (const bool isRed : {true, false}) {
        const QString name = isRed ? tr("red", "a node's colour") : tr("black", "a node's colour");
        painter.setPen(colors().muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, name);
        row.setRight(row.right() - fontMetrics().horizontalAdvance(name) - 18);
        drawKeyShape(painter, QRectF(row.right(), row.center().y() - 6, 12, 12), isRed ? 1 : 0);
        row.setRight(row.right() - treePadding);
    }
    painter.setPen(colors().muted);
    if (picture_.nodes.empty())
        painter.drawText(stage(), Qt::AlignCenter | Qt::TextWordWrap, tr("This bucket is empty."));
    painter.setPen(colors().blue);
    if (picture_.levelsAbove > 0)
        painter.drawText(wayUpRect(), Qt::AlignCenter, tr("↑ Levels above: %1").arg(picture_.levelsAbove));
}

void TreeView::paintBranches(QPainter& painter) const {
    constexpr double stubWidth = 9;
    constexpr double stubHeight = 12;
    for (int node = 0; node < std::ssize(picture_.nodes); ++node) {
        const Picture::Node& shown = picture_.nodes[node];
        const QRectF area = lookOf(node).area;
        painter.setPen(QPen(colors().line, 1.5));
        if (shown.parent != Picture::noParent)
            painter.drawLine(area.center(), lookOf(shown.parent).area.center());
        if (shown.hasMoreBelow) {
            const QPointF foot(area.center().x(), area.bottom());
            painter.setBrush(colors().hairline);
            painter.drawPolygon(QPolygonF(
                {foot, foot + QPointF(stubWidth, stubHeight), foot + QPointF(-stubWidth, stubHeight)}));
        }
    }
}

void TreeView::paintKey(QPainter& painter, int node) const {
    const std::string& key = picture_.nodes[node].key;
    const Look look = lookOf(node);
    painter.setOpacity(earlierLooks_.contains(key) ? 1 : glide_.value());
    if (key == picture_.focus) {
        const QRectF ring = look.area.adjusted(-4, -4, 4, 4);
        const double radius = std::lerp(6.0, ring.height() / 2, look.redness);
        painter.setPen(QPen(colors().blue, 2.5));
        painter.setBrush(colors().surface);
        painter.drawRoundedRect(ring, radius, radius);
    }
    drawKeyShape(painter, look.area, look.redness);
    painter.setFont(keyFont());
    painter.setPen(colors().isDark ? blend(colors().text, colors().window, look.redness) : colors().surface);
    painter.drawText(look.area, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(shownKey(picture_.nodes[node]), Qt::ElideRight,
                                                      qRound(look.area.width()) - 2));
    painter.setOpacity(1);
}

int TreeView::nodeAt(QPointF position) const {
    for (int node = 0; node < std::ssize(picture_.nodes); ++node) {
        if (keyRect(node)
                .adjusted(-2, -2, 2, picture_.nodes[node].hasMoreBelow ? treePadding : 2)
                .contains(position))
            return node;
    }
    return Picture::noParent;
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    // Choosing replaces the picture, so the signals carry copies of its keys.
    if (const int node = nodeAt(event->position()); node != Picture::noParent)
        emit keyChosen(std::string(picture_.nodes[node].key));
    else if (picture_.levelsAbove > 0 && wayUpRect().contains(event->position()))
        emit keyChosen(std::string(picture_.keyAbove));
}

int TreeView::nodeAfterKey(int key) const {
    const std::vector<Picture::Node>& nodes = picture_.nodes;
    const auto placeOf = [&](auto found) {
        return found == nodes.end() ? Picture::noParent : static_cast<int>(found - nodes.begin());
    };
    const auto focus = std::ranges::find(nodes, picture_.focus, &Picture::Node::key);
    if (focus == nodes.end())
        return placeOf(std::ranges::find(nodes, 0, &Picture::Node::level));
    if (key == Qt::Key_Up)
        return focus->parent;
    // The nodes are in order, so a left child comes before its parent and a right child after.
    const auto child = std::ranges::find(key == Qt::Key_Right ? focus : nodes.begin(), nodes.end(),
                                         placeOf(focus), &Picture::Node::parent);
    return key == Qt::Key_Left && child > focus ? Picture::noParent : placeOf(child);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (std::ranges::find(picture_.nodes, picture_.focus, &Picture::Node::key) != picture_.nodes.end()) {
            emit keyChosen(std::string(picture_.focus));
            emit deletePressed();
        }
    } else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Left || key == Qt::Key_Right) {
        if (const int node = nodeAfterKey(key); node != Picture::noParent)
            emit keyChosen(std::string(picture_.nodes[node].key));
    } else {
        event->ignore();
    }
}

bool TreeView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       node == Picture::noParent ? QString() : plainToolTip(describe(node)), this);
    return true;
}

} // namespace parlor::hashmap
