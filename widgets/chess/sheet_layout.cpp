#include "widgets/chess/sheet_layout.h"

#include "core/chess/pgn/glyphs.h"
#include "core/chess/rules/notation.h"

#include <QFontMetrics>
#include <QRegularExpression>

namespace parlor::chess {
namespace {

class SheetLayout : public TreeVisitor {
public:
    SheetLayout(const GameTree& tree, int width, const QFont& font)
        : tree_(tree), metrics_(font), width_(width), numberWidth_(metrics_.horizontalAdvance("0000")) {}

    std::vector<SheetItem> items() {
        addComments(tree_[rootNode].annotation.comments);
        walkTree(tree_, *this);
        return std::move(items_);
    }

private:
    void visitMove(NodeId node) override {
        addComments(tree_[node].annotation.introductions);
        const Position& position = tree_.before(node);
        SheetItem move{
            .area = {}, .text = QString::fromStdString(toSan(position, tree_[node].move)), .node = node};
        for (const int glyph : tree_[node].annotation.glyphs) {
            move.text += (isMoveGlyph(glyph) ? "" : " ") + QString::fromStdString(signOfGlyph(glyph));
            if (glyph == mistakeGlyph || glyph == blunderGlyph || glyph == dubiousGlyph)
                move.ink = glyph == dubiousGlyph ? &Colors::amber : &Colors::red;
        }
        if (depth_ == 0) {
            addToColumns(std::move(move), position);
        } else {
            if (position.sideToMove() == Color::White || needsNumber_)
                move.text.prepend(QString::number(position.moveNumber()) +
                                  (position.sideToMove() == Color::White ? "." : "…"));
            if (std::exchange(opensVariation_, false))
                move.text.prepend('(');
            addToFlow(std::move(move));
        }
        needsNumber_ = false;
        addComments(tree_[node].annotation.comments);
    }

    void openVariation() override {
        if (depth_++ == 0)
            row_ = Row::Full;
        else
            opensVariation_ = true;
        needsNumber_ = true;
    }

    void closeVariation() override {
        if (--depth_ == 0)
            row_ = Row::Full;
        else
            addToFlow({{}, ")", &Colors::muted});
        needsNumber_ = true;
    }

    void addToColumns(SheetItem move, const Position& position) {
        const int rowHeight = metrics_.height() + 2 * padding;
        const int columnWidth = (width_ - numberWidth_) / 2;
        const bool isWhite = position.sideToMove() == Color::White;
        if (isWhite || row_ != Row::AwaitsBlack) {
            startRow(rowHeight);
            items_.push_back(
                {{0, top_, numberWidth_, rowHeight}, QString::number(position.moveNumber()), &Colors::muted});
        }
        move.area = {numberWidth_ + (isWhite ? 0 : columnWidth), top_, columnWidth, rowHeight};
        move.isBold = true;
        items_.push_back(std::move(move));
        row_ = isWhite ? Row::AwaitsBlack : Row::Full;
    }

    void addToFlow(SheetItem item) {
        const int rowHeight = metrics_.height() + padding / 2;
        const int indent = depth_ == 0 ? 0 : numberWidth_ / 2;
        const int length = std::min(metrics_.horizontalAdvance(item.text) + padding + 1, width_ - indent);
        if (row_ != Row::Flowing || left_ + length > width_) {
            startRow(rowHeight);
            left_ = indent + padding / 2;
        }
        item.area = {left_, top_, length, rowHeight};
        items_.push_back(std::move(item));
        left_ += length;
        row_ = Row::Flowing;
    }

    void addComments(const std::vector<std::string>& comments) {
        // Commands for other programs, such as [%clk 0:05:00], stay in the file but would bury the moves.
        static const QRegularExpression command("\\[%[^\\]]{0,500}\\]");
        for (const std::string& comment : comments) {
            const QString text = QString::fromStdString(comment).remove(command).simplified();
            for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
                addToFlow({{}, word, &Colors::green});
                needsNumber_ = true;
            }
        }
    }

    void startRow(int height) {
        top_ = bottom_;
        bottom_ += height;
    }

    enum class Row { Full, AwaitsBlack, Flowing };
    static constexpr int padding = 4;

    const GameTree& tree_;
    QFontMetrics metrics_;
    int width_;
    int numberWidth_;
    std::vector<SheetItem> items_;
    Row row_ = Row::Full;
    int left_ = 0;
    int top_ = 0;
    int bottom_ = 0;
    int depth_ = 0;
    bool needsNumber_ = true;
    bool opensVariation_ = false;
};

} // namespace

std::vector<SheetItem> layOutSheet(const GameTree& tree, int width, const QFont& font) {
    return SheetLayout(tree, width, font).items();
}

} // namespace parlor::chess
