#include "widgets/chess/page.h"

#include "core/chess/pgn/pgn_writer.h"
#include "core/chess/play/reports.h"
#include "core/chess/rules/fen.h"
#include "core/chess/rules/moves.h"

#include <QApplication>
#include <QClipboard>

namespace parlor::chess {

// The round's own clock would cover the board whenever the window lost the focus. Only timed games need that.
Page::Page()
    : GamePage({.hasClock = false}), adapter_(addJob()), coach_(adapter_, {addJob(), addJob(), addJob()}),
      views_(new QStackedWidget), area_(new BoardArea), gamePanel_(new GamePanel(adapter_, coach_)),
      editor_(new EditorPanel), list_(new GameList(addJob())) {
    views_->addWidget(area_);
    views_->addWidget(list_);
    views_->setFocusProxy(area_);
    setBoard(views_);
    panel().controls().add(gamePanel_);
    panel().controls().add(editor_)->hide();
    // The list of moves takes all of the panel's spare height.
    QSizePolicy policy = panel().controls().sizePolicy();
    policy.setVerticalStretch(1);
    panel().controls().setSizePolicy(policy);
    connectGame();
    connectEditor();
    addHelp();
    addMenu();
}

Page::~Page() {
    // It refers to the adapter and the coach, which go before the base class deletes the widgets.
    delete gamePanel_;
}

void Page::connectGame() {
    const auto say = [this](const QString& text, Tone tone) { panel().say(text, tone); };
    const auto warn = [this](const QString& text) { panel().say(text, Tone::Warning); };
    connect(&adapter_, &Adapter::changed, this, [this] {
        showAll();
        noteChange();
    });
    connect(&adapter_, &Adapter::replaced, this, [this] { setMode(Mode::Game); });
    connect(&adapter_, &Adapter::moved, this, &Page::afterMove);
    connect(&adapter_, &Adapter::ended, this, &Page::afterEnding);
    connect(&adapter_, &Adapter::reseated, this, [this] { noteHelp(); });
    connect(&adapter_, &Adapter::said, this, say);
    connect(&adapter_, &Adapter::clockTicked, this, [this] {
        for (const Color color : bothColors)
            area_->barOf(color).setTimeLeft(adapter_.timeLeft(color));
    });
    connect(&coach_, &Coach::changed, this, &Page::showAll);
    connect(&coach_, &Coach::reviewChanged, this, &Page::showReview);
    connect(&coach_, &Coach::said, this, say);
    connect(&coach_, &Coach::helped, this, [this] { noteHelp(); });

    connect(&area_->board(), &BoardView::moveChosen, &adapter_, &Adapter::play);
    connect(&area_->board(), &BoardView::moveRefused, this, warn);
    connect(&area_->chart(), &Chart::placeActivated, this,
            [this](int place) { adapter_.goTo(coach_.reviewedLine()[place]); });

    connect(gamePanel_, &GamePanel::said, this, say);
    connect(gamePanel_, &GamePanel::commented, this, [this] {
        // Only a round that has started is sure to be kept for Bring back.
        if (!round().started)
            noteMove();
    });
    connect(gamePanel_, &GamePanel::boardWanted, this, [this] { area_->setFocus(); });
    connect(gamePanel_, &GamePanel::gameListWanted, this, [this] { setMode(Mode::List); });
    connect(gamePanel_, &GamePanel::pauseWanted, this, [this] { perform(PageCommand::Pause); });
    connect(gamePanel_, &GamePanel::playOnWanted, this, [this] {
        beginRound();
        adapter_.playOnFromCursor();
    });
    connect(gamePanel_, &GamePanel::endgameChosen, this, [this](const Endgame& endgame) {
        chosenEndgame_ = &endgame;
        perform(PageCommand::New);
    });

    connect(list_, &GameList::gameChosen, this, [this](const std::string& pgn) { open({{}, pgn}); });
    connect(list_, &GameList::badGameChosen, this, warn);
    connect(list_, &GameList::closed, this, [this] { setMode(Mode::Game); });
}

void Page::connectEditor() {
    BoardView* board = &area_->board();
    connect(gamePanel_, &GamePanel::editorWanted, this, [this] {
        editor_->begin(adapter_.contest().position());
        setMode(Mode::Editor);
    });
    connect(board, &BoardView::squareChosen, editor_, &EditorPanel::stamp);
    connect(board, &BoardView::pieceCarried, editor_, &EditorPanel::carry);
    connect(board, &BoardView::typed, this, [this, board](const QString& text) {
        if (mode_ != Mode::Editor)
            gamePanel_->startTyping(text);
        else if (const Piece piece = pieceFromLetter(text[0].toLatin1()); piece != Piece::None)
            editor_->place(board->squareOf(board->currentCell()), piece);
    });
    connect(editor_, &EditorPanel::edited, this, [this] {
        showAll();
        noteChange();
    });
    connect(editor_, &EditorPanel::accepted, this,
            [this] { open({{}, toUnambiguousFen(editor_->position())}); });
    connect(editor_, &EditorPanel::cancelled, this, [this] { setMode(Mode::Game); });
}

void Page::addHelp() {
    setHelp(
        {tr("Checkmate the other king. Click a piece and then its square, drag it, or type the move. "
            "Small squares and frames mark where the piece in hand may go. To castle, move the king two "
            "squares."),
         tr("Stalemate, too few pieces to mate, five repetitions and 75 moves without a capture or a pawn "
            "move draw at once. After three repetitions or 50 such moves you may claim the draw."),
         tr("A side's territory is the squares that it attacks with more pieces than the other side. The "
            "Territory opponent plays to hold the most."),
         tr("Hint shows a good move and says why. Coach marks threats and analyses as you play. When the "
            "game is over, Review game charts it and marks the mistakes."),
         tr("Moves that you take back are kept as variations. Open a PGN file to study its games, or paste "
            "a FEN to play from its position.")},
        {{"e4, Nf3, " + keyName(Qt::Key_Return), tr("Type a move")},
         {tr("Arrows") + ", " + keyName(Qt::Key_Space), tr("Pick up, put down")},
         {withModifier(Qt::CTRL, "← →"), tr("Step through moves")},
         {keyName(Qt::CTRL | Qt::Key_F), tr("Flip the board")},
         {withModifier(Qt::CTRL, "↑ ↓"), tr("First and last move")},
         {"Q, R, B, N", tr("Choose what a pawn becomes")},
         {keyName(Qt::Key_Escape), tr("Put the piece back")},
         {"KQRBNP, kqrbnp", tr("In Set up, place a white or a black piece")},
         {keyName(Qt::Key_Delete), tr("In Set up, empty the square")}});
}

void Page::addMenu() {
    const auto addCopy = [this](const QString& title, const QString& done,
                                const std::function<std::string()>& make) {
        addMenuAction(title, [this, done, make] {
            QApplication::clipboard()->setText(QString::fromStdString(make()));
            panel().say(done);
        });
    };
    addCopy(tr("Copy the position as &FEN"), tr("Copied as FEN."), [this] { return toFen(shownPosition()); });
    addCopy(tr("Copy the game as P&GN"), tr("Copied as PGN."),
            [this] { return toPgn(adapter_.contest().playedRecord()); });
}

std::vector<KeyHelp> Page::keysOfMode() const {
    if (mode_ == Mode::Editor)
        return {{keyName(Qt::Key_Space), tr("Place the chosen piece")},
                {"KQRBNP", tr("Place a white piece")},
                {"kqrbnp", tr("Place a black piece")},
                {keyName(Qt::Key_Delete), tr("Empty the square")}};
    if (mode_ == Mode::List)
        return {{keyName(Qt::Key_Return), tr("Open the game")},
                {keyName(Qt::Key_Escape), tr("Back to the board")}};
    return {};
}

void Page::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    QWidget* view = mode == Mode::List ? static_cast<QWidget*>(list_) : area_;
    views_->setCurrentWidget(view);
    views_->setFocusProxy(view);
    view->setFocus();
    gamePanel_->setVisible(mode == Mode::Game);
    editor_->setVisible(mode == Mode::Editor);
    showLegend(keysOfMode());
    panel().say({});
    adapter_.setHeld(paused() || mode != Mode::Game);
}

void Page::afterMove(bool byPerson) {
    const Contest& contest = adapter_.contest();
    if (!byPerson)
        return;
    noteMove();
    if (contest.isStudy() || contest.cursor() != contest.tip())
        return;
    if (adapter_.preferences().showsThreats)
        noteHelp();
    const Color mover = opposite(contest.turn());
    raiseEvent("moved", {{"moves", contest.movesMadeBy(mover)},
                         {"territory", territoryOf(contest.position()).count(mover)}});
}

void Page::afterEnding() {
    const Contest& contest = adapter_.contest();
    const std::optional<Outcome> outcome = contest.outcome();
    panel().say(toQString(describeResult(contest)) + ". " + toQString(describeEnding(contest)),
                outcome == Outcome::Won ? Tone::Good : Tone::Plain);
    if (!outcome)
        return;
    const Seating& seating = contest.seating();
    QString level =
        QString(seating.opponent == OpponentKind::Territory ? "territory %1" : "level %1").arg(seating.level);
    if (contest.endgame() != nullptr)
        level = "end games";
    else if (seating.opponent == OpponentKind::OtherEngine)
        level = "other engine";
    const bool isMate = contest.tree().gameAt(contest.tip()).state() == GameState::Checkmate;
    finishRound(*outcome, level,
                {{"moves", contest.movesMadeBy(seating.side)}, {"checkmate", isMate ? 1 : 0}});
}

void Page::newGame() {
    const Endgame* endgame = std::exchange(chosenEndgame_, nullptr);
    if (endgame != nullptr)
        adapter_.startPractice(*endgame);
    else
        adapter_.newGame();
    beginRound();
    if (endgame != nullptr)
        panel().say(toQString(endgame->advice), Tone::Hint);
}

void Page::restart() {
    adapter_.restart();
}

bool Page::canUndo() const {
    return mode_ == Mode::Editor ? editor_->canUndo()
                                 : mode_ == Mode::Game && adapter_.contest().canTakeBack();
}

bool Page::canRedo() const {
    return mode_ == Mode::Game && adapter_.contest().canRedo();
}

bool Page::canHint() const {
    return mode_ == Mode::Game && adapter_.contest().acceptsMove() &&
           hasLegalMove(adapter_.contest().position());
}

void Page::undo() {
    if (mode_ == Mode::Editor)
        editor_->undo();
    else
        adapter_.change(&Contest::takeBack);
}

void Page::redo() {
    adapter_.change(&Contest::redo);
}

void Page::hint() {
    coach_.askForHint();
}

void Page::pausedChanged() {
    adapter_.setHeld(paused() || mode_ != Mode::Game);
}

bool Page::event(QEvent* event) {
    const QEvent::Type type = event->type();

    if (type == QEvent::Show || type == QEvent::Hide)
        coach_.setWatched(type == QEvent::Show);
    return GamePage::event(event);
}

} // namespace parlor::chess
