#include "widgets/chess/game_panel.h"

#include "widgets/chess/score_sheet.h"
#include "widgets/kit/wording.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QShortcut>
#include <QSizePolicy>

namespace parlor::chess {

GamePanel::GamePanel(Adapter& adapter, const ReviewGuide& guide, const Groups& groups) : adapter_(adapter) {
    const QButtonGroup* segments =
        addSegments({tr("Play"), tr("Puzzles"), tr("Coach"), tr("Notes")}, [](int) {});
    for (int index = 0; QWidget * group : {groups.play, groups.puzzles, groups.coach, groups.notes}) {
        add(group)->setHidden(index > 0);
        connect(segments->button(index++), &QAbstractButton::toggled, group, &QWidget::setVisible);
    }
    puzzlesButton_ = segments->button(1);
    connect(&adapter, &Adapter::replaced, this, [this, play = segments->button(0)] {
        if (adapter_.history().exercise() != nullptr)
            puzzlesButton_->setChecked(true);
        else if (puzzlesButton_->isChecked())
            play->setChecked(true);
    });

    auto* sheet = new ScoreSheet(adapter.history().tree());
    connect(sheet, &ScoreSheet::moveChosen, this, [this](NodeId node) { adapter_.match().goTo(node); });
    const auto showMoves = [this, sheet, &guide] {
        sheet->hideLines(guide.hiddenLines());
        sheet->showMove(adapter_.history().cursor());
    };
    connect(&adapter, &Adapter::changed, sheet, showMoves);
    connect(&guide, &ReviewGuide::changed, sheet, showMoves);

    typedMove_->setAccessibleName(tr("Type a move"));
    typedMove_->setPlaceholderText(tr("Move", "noun: where a move is typed"));
    typedMove_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(typedMove_, &QLineEdit::returnPressed, this, &GamePanel::submitTypedMove);
    connect(&adapter, &Adapter::replaced, typedMove_, &QLineEdit::clear);
    const auto stopTyping = [this] {
        typedMove_->clear();
        emit boardWanted();
    };
    new QShortcut(Qt::Key_Escape, typedMove_, this, stopTyping, Qt::WidgetShortcut);

    const auto step = [this](const QString& name, const QString& icon, Qt::Key key, auto nodeFrom) {
        const auto target = [this, nodeFrom] {
            return nodeFrom(adapter_.history().tree(), adapter_.history().cursor());
        };
        QPushButton* button =
            makeIconButton(name, [this, target] { adapter_.match().goTo(target()); }, "common/icons/" + icon);
        new QShortcut(Qt::CTRL | key, button, button, &QPushButton::click);
        connect(&adapter_, &Adapter::changed, button, [=, this] {
            button->setEnabled(target() != noNode && target() != adapter_.history().cursor());
        });
        return button;
    };
    QPushButton* flip =
        makeIconButton(tr("Flip the board"), [this] { adapter_.match().flip(); }, "chess/flip");
    new QShortcut(Qt::CTRL | Qt::Key_F, flip, flip, &QPushButton::click);
    QWidget* row =
        addRow({typedMove_,
                step(tr("First move"), "first", Qt::Key_Up, [](const GameTree&, NodeId) { return rootNode; }),
                step(tr("Previous move"), "previous", Qt::Key_Left,
                     [](const GameTree& tree, NodeId node) { return tree[node].parent; }),
                step(tr("Next move"), "next", Qt::Key_Right, std::mem_fn(&GameTree::next)),
                step(tr("Last move"), "last", Qt::Key_Down, std::mem_fn(&GameTree::endOfLine)), flip});
    row->layout()->setSpacing(2);
    add(sheet);
}

void GamePanel::startTyping(const QString& text) {
    typedMove_->setFocus();
    typedMove_->setText(text);
}

void GamePanel::submitTypedMove() {
    try {
        if (!typedMove_->text().trimmed().isEmpty())
            adapter_.match().playTyped(typedMove_->text().trimmed().toStdString());
        typedMove_->clear();
        emit boardWanted();
    } catch (const InputError& error) {
        typedMove_->selectAll();
        emit adapter_.said(toQString(error.message()), Tone::Warning);
    }
}

} // namespace parlor::chess
