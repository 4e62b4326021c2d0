#pragma once

#include "widgets/kit/tones.h"
#include "widgets/page/match_adapter.h"
#include "widgets/page/placard.h"
#include "widgets/page/tab_page.h"

#include <QDate>
#include <QEvent>
#include <QTimer>

namespace parlor {

/// The page of a Match. It routes commands, files and pauses to the match, and shows its clock; a subclass
/// lays out controls, passes on the player's moves, and shows the position.
class GamePage : public TabPage {
    Q_OBJECT

public:
    [[nodiscard]] Match& match() const { return adapter_.match(); }
    /// Starts a quest's stage, in place of `start`. Throws InputError.
    void setUp(const std::string& board, const Json& options);
    void playDaily(QDate date) { match().dealDaily(date.toString(Qt::ISODate).toStdString()); }

    [[nodiscard]] SaveFile savedGame() const final { return match().save(); }
    [[nodiscard]] Round round() const final { return match().round(); }
    [[nodiscard]] Summary summary() const final { return match().summary(); }
    [[nodiscard]] const Timeline* timeline() const final { return &match().timeline(); }
    void showStep(std::size_t step) final { match().showStep(step); }
    void mergeSettings(const Json& json) final { match().mergeSettings(json); }
    [[nodiscard]] bool can(PageCommand command) const override;
    [[nodiscard]] bool paused() const final { return pause_ != Pause::No; }
    void setPaused(bool paused) final { setPause(paused ? Pause::Asked : Pause::No); }
    [[nodiscard]] std::string boardText() const override { return match().text(); }
    QString expose(Exposure exposure) final;

signals:
    void happened(const parlor::GameEvent& event);
    /// A deal's one result.
    void roundFinished(const parlor::RoundResult& result);

protected:
    explicit GamePage(std::unique_ptr<Match> match);

    template <typename Kind>
    [[nodiscard]] Kind& matchAs() const {
        return static_cast<Kind&>(match());
    }
    [[nodiscard]] const MatchAdapter& adapter() const { return adapter_; }

    /// Brings the board and the panel up to date. Unless the change is an Edit or the Round's, `job()` has
    /// been cancelled.
    virtual void showPosition(Change change) = 0;
    virtual void showResult(const Conclusion& /*conclusion*/) {}
    /// Of the move that has just been made.
    [[nodiscard]] virtual std::optional<Sound> soundOfMove() const { return Sound::Move; }
    /// Whether F2 deals the next game, rather than give a hint.
    [[nodiscard]] virtual bool isBetweenGames() const { return isOnGame() && match().outcome(); }
    virtual void hint() {}
    /// False while the page shows something else in its game's place.
    [[nodiscard]] virtual bool isOnGame() const { return true; }
    /// Whether there is time running that a pause would stop. Such a page also pauses when it is left.
    [[nodiscard]] virtual bool canPause() const;
    virtual void pausedChanged() {}

    void useArchive() override { match().setArchive(archive()); }
    void run(PageCommand command) override;
    void importDocument(const Document& document) override { match().open(document.bytes); }
    /// Runs a task that ends by replacing the game: at once if it is quick, or else in the background, where
    /// only another deal cancels it.
    void replaceBy(const QString& title, const Task<void>& task, bool isQuick);
    [[nodiscard]] Job& dealingJob() const { return dealing_; }
    /// A stage neither shows nor allows this widget or action.
    template <typename Control>
    Control* ownGameOnly(Control* control) {
        ownGameControls_.append(control);
        return control;
    }
    void setClockVisible(bool visible);
    /// Sets the panel's status, and adds to it that a daily is the daily.
    void setStatus(const QString& heading, const QString& detail = {});

    bool event(QEvent* event) override;

private:
    enum class Pause { No, Asked, WhileAway };

    void restoreGame(const SaveFile& save) final { match().restore(save); }
    void restoreSettings(const Json& json) final;
    [[nodiscard]] Json settings() const final;
    void follow(Change change);
    void followDeal();
    void conclude(const Conclusion& conclusion);
    void proclaim(Outcome outcome, bool isRecord);
    bool dealsNext(QEvent& event);
    void setPause(Pause pause);
    void followPresence(bool present);
    void showClock();

    MatchAdapter adapter_;
    Job& dealing_ = addJob();
    Job& recordCheck_ = addJob();
    Placard* placard_ = new Placard(layers());
    QList<QObject*> ownGameControls_;
    QTimer clockTicker_;
    QTimer lateSave_;
    bool clockVisible_ = true;
    Pause pause_ = Pause::No;
};

} // namespace parlor
