// What Page shows of the game: the board's scene, the players' bars, the status and the review's chart.
#include "widgets/chess/page.h"

#include "core/chess/play/reports.h"
#include "core/chess/rules/names.h"
#include "core/chess/rules/notation.h"

namespace parlor::chess {
namespace {

/// "12... Nf6"; empty for the root.
QString numberedMove(const GameTree& tree, NodeId node) {
    return node == rootNode
               ? QString()
               : QString::fromStdString(toNumberedSan(tree.before(node), std::span(&tree[node].move, 1)));
}

} // namespace

const Position& Page::shownPosition() const {
    return mode_ == Mode::Editor ? editor_->position() : adapter_.contest().position();
}

void Page::showAll() {
    showBoard();
    showPlayers();
    showStatus();
}

void Page::showBoard() {
    const Contest& contest = adapter_.contest();
    BoardScene scene{.position = shownPosition(), .isFlipped = adapter_.preferences().isFlipped};
    if (mode_ == Mode::Editor) {
        scene.input = BoardScene::Input::Editing;
    } else {
        scene.input = contest.acceptsMove() ? BoardScene::Input::Moves : BoardScene::Input::None;
        scene.lastMove = contest.tree()[contest.cursor()].move;
        if (adapter_.preferences().showsTerritory)
            scene.territory = territoryOf(scene.position);
        coach_.markUp(scene);
    }
    area_->setScene(std::move(scene));
    area_->setGauge(mode_ == Mode::Editor ? std::nullopt : coach_.gauge());
    area_->chart().setMarkedPlace(coach_.reviewedPlace());
}

void Page::showPlayers() {
    const Contest& contest = adapter_.contest();
    const Position& position = shownPosition();
    for (const Color color : bothColors) {
        PlayerSummary summary{color, toQString(nameOf(color)), position.sideToMove() == color};
        if (mode_ != Mode::Editor) {
            summary.name = adapter_.playerName(color);
            summary.isToMove =
                contest.isLive() ? contest.turn() == color : contest.isStudy() && summary.isToMove;
            summary.captures = capturesBy(color, contest.tree(), contest.cursor());
            summary.lead = materialLead(position, color) / valueOf(PieceType::Pawn);
            summary.timeLeft = adapter_.timeLeft(color);
            if (adapter_.preferences().showsTerritory)
                summary.territory = territoryOf(position).count(color);
        }
        area_->barOf(color).setSummary(std::move(summary));
    }
}

void Page::showStatus() {
    const Contest& contest = adapter_.contest();
    const QString toMove = tr("%1 to move").arg(toQString(nameOf(contest.position().sideToMove())));
    if (mode_ == Mode::Editor) {
        const QString objections = editor_->objections();
        panel().setStatus(tr("Set up a position"), tr("Click to place. %1 removes.").arg(rightClickName()));
        panel().say(objections.isEmpty() ? tr("This position can be played.") : objections,
                    objections.isEmpty() ? Tone::Good : Tone::Warning);
    } else if (mode_ == Mode::List) {
        panel().setStatus(tr("Choose a game"), tr("Double-click one to study it"));
    } else if (contest.isLive()) {
        const bool isAtTip = contest.cursor() == contest.tip();
        if (!isAtTip || contest.seating().opponent == OpponentKind::Person)
            panel().setStatus(toMove, isAtTip ? liveDetail() : tr("Not the latest position"));
        else if (contest.awaitsComputer())
            panel().setStatus(adapter_.isStalled() ? tr("The engine failed") : tr("Thinking…"), liveDetail());
        else
            panel().setStatus(tr("Your move"), liveDetail());
    } else if (!contest.isStudy() && contest.cursor() == contest.tip()) {
        panel().setStatus(toQString(describeResult(contest)), toQString(describeEnding(contest)));
    } else {
        const Game game = contest.tree().gameAt(contest.cursor());
        const bool isLastMove = contest.cursor() == contest.tree().endOfLine(rootNode);
        const Message result = describeResult(
            isLastMove && game.state() == GameState::Playing ? contest.record().result : game.result());
        QString detail = game.state() == GameState::Playing ? coach_.tableVerdict()
                                                            : toQString(describeState(game.state()));
        if (detail.isEmpty())
            detail = contest.isInVariation() ? tr("In a variation") : tr("Any move starts a variation");
        panel().setStatus(result.empty() ? toMove : toQString(result), detail);
    }
}

QString Page::liveDetail() const {
    const Contest& contest = adapter_.contest();
    QStringList lines;
    if (const Endgame* endgame = contest.endgame()) {
        lines += toQString(describeGoal(*endgame));
        lines += tr("Moves left: %1").arg(endgame->moves - contest.movesMadeBy(contest.seating().side));
    } else if (contest.tip() == rootNode) {
        lines += tr("%1 begins").arg(toQString(nameOf(contest.turn())));
    } else {
        lines += (contest.position().inCheck() ? tr("Check, by %1") : tr("After %1"))
                     .arg(numberedMove(contest.tree(), contest.tip()));
    }
    if (const QString verdict = coach_.tableVerdict(); !verdict.isEmpty())
        lines.back() += " · " + verdict;
    return lines.join('\n');
}

void Page::showReview() {
    const Review& review = coach_.review();
    std::vector<bool> areFaults{false};
    for (const ReviewedMove& move : review.moves)
        areFaults.push_back(move.quality >= MoveQuality::Mistake);
    QStringList labels;
    for (const NodeId node : coach_.reviewedLine())
        labels += node == rootNode ? tr("Start") : numberedMove(adapter_.contest().tree(), node);
    area_->setEvaluations(review.scores, areFaults, labels);
    area_->chart().setMarkedPlace(coach_.reviewedPlace());
}

} // namespace parlor::chess
