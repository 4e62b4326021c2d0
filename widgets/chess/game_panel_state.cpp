// Keeping GamePanel's controls in step with the game.
#include "widgets/chess/game_panel.h"

#include "core/chess/rules/notation.h"

namespace parlor::chess {

Seating GamePanel::shownSeating() const {
    const Contest& contest = adapter_.contest();
    return contest.isLive() && contest.endgame() == nullptr ? contest.seating()
                                                            : adapter_.preferences().seating;
}

void GamePanel::showGame() {
    const Contest& contest = adapter_.contest();
    const MoveNode& node = contest.tree()[contest.cursor()];
    sheet_->showMove(contest.cursor());
    for (QPushButton* button : std::as_const(backButtons_))
        button->setEnabled(node.parent != noNode);
    for (QPushButton* button : std::as_const(forwardButtons_))
        button->setEnabled(!node.children.empty());

    const bool isLive = contest.isLive();
    const bool canClaim = contest.canClaimDraw();
    resign_->setVisible(isLive);
    draw_->setVisible(isLive && !adapter_.isStalled());
    draw_->setText(canClaim                   ? tr("Claim draw")
                   : adapter_.isDrawOffered() ? tr("Accept draw")
                                              : tr("Offer draw"));
    draw_->setEnabled(canClaim || (!contest.awaitsComputer() && contest.endgame() == nullptr));
    retry_->setVisible(adapter_.isStalled());
    pause_->setVisible(isLive && contest.clock().control().isTimed());
    review_->setVisible(!isLive);
    review_->setEnabled(coach_.canReview());
    playOn_->setVisible(!isLive && !isLocked_);
    playOn_->setEnabled(!isLive && contest.tree().gameAt(contest.cursor()).state() == GameState::Playing);
    territory_->setChecked(adapter_.preferences().showsTerritory);
    threats_->setChecked(adapter_.preferences().showsThreats);
    promote_->setEnabled(contest.isStudy() && contest.isInVariation());
    delete_->setEnabled(contest.isInVariation());

    QStringList comments;
    for (const std::string& comment : node.annotation.comments)
        comments += QString::fromStdString(comment);
    if (comment_->toPlainText().trimmed() != comments.join('\n')) {
        const QSignalBlocker blocker(comment_);
        comment_->setPlainText(comments.join('\n'));
    }
    QStringList tags;
    for (const Tag& tag : contest.record().tags)
        tags += QString::fromStdString(tag.name + ": " + tag.value);
    tags_->setText(tags.join('\n'));
    showSeating();
    showAnalysis();
}

void GamePanel::showSeating() {
    const Seating seating = shownSeating();
    opponent_->setCurrentIndex(static_cast<int>(seating.opponent));
    level_->setCurrentIndex(seating.level - Seating::easiestLevel);
    level_->setEnabled(seating.opponent == OpponentKind::Computer ||
                       seating.opponent == OpponentKind::Territory);
    side_->setCurrentIndex(indexOf(seating.side));
    side_->setEnabled(seating.opponent != OpponentKind::Person);
    const auto control = std::ranges::find(usualTimeControls, adapter_.preferences().timeControl);
    clock_->setCurrentIndex(static_cast<int>(control - usualTimeControls.begin()));
}

void GamePanel::showAnalysis() {
    const SearchResult& result = coach_.analysis();
    const Position& position = adapter_.contest().position();
    analyse_->setChecked(coach_.isAnalysing());
    analyst_->setCurrentIndex(coach_.usesOtherEngine() ? 1 : 0);
    analysis_->setVisible(coach_.isAnalysing());
    depth_->setText(result.lines.empty() ? QString(" ") : tr("Depth %1").arg(result.depth));
    for (int index = 0; index < lines_.size(); ++index) {
        QString text;
        if (index < std::ssize(result.lines)) {
            const ScoredLine& line = result.lines[index];
            text = QString::fromStdString(formatWhiteScore(scoreForWhite(position, line.score)) + "   " +
                                          toNumberedSan(position, line.moves));
        }
        lines_[index]->setText(fontMetrics().elidedText(text, Qt::ElideRight, width()));
        lines_[index]->setToolTip(text);
    }
}

} // namespace parlor::chess
