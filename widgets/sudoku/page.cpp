#include "widgets/sudoku/page.h"

#include "core/sudoku/formats/reader.h"
#include "core/sudoku/formats/writer.h"
#include "core/sudoku/logic/lesson.h"
#include "widgets/io/files.h"
#include "widgets/io/pictures.h"
#include "widgets/kit/wording.h"
#include "widgets/sudoku/booklet_dialog.h"
#include "widgets/sudoku/hint_painter.h"
#include "widgets/sudoku/photo_dialog.h"
#include "widgets/sudoku/play_area.h"

#include <QComboBox>
#include <QFileInfo>
#include <QStringList>

namespace parlor::sudoku {

Page::Page() : GamePage(std::make_unique<Match>()) {
    setBoard(area_);
    addActions();
    addLearning();
    connect(&playPanel_->choice(), &VariantChoice::chosen, this, &Page::deal);
    connect(playPanel_, &PlayPanel::refused, this,
            [this](const Message& reason) { panel().say(toQString(reason), Tone::Warning); });
    connect(view_, &BoardView::letterPressed, this, [this](Qt::Key key) {
        if (key == Qt::Key_K && game().isBlankSheet())
            playPanel_->askForSum();
    });
    addHelp();
    connect(&pen_, &Pen::changed, this, &Page::showBoard);
    connect(&pen_, &Pen::clashed, this,
            [this](const Message& reason) { panel().say(toQString(reason), Tone::Warning); });
    connect(view_, &BoardView::currentCellChanged, this, [this] {
        if (match_.hintStage() == HintStage::Answer)
            match_.dismissHint();
    });
    connect(view_, &BoardView::escapePressed, this, [this] {
        setWatching(false);
        match_.dismissHint();
        pen_.choose(std::nullopt);
        panel().say({});
    });
}

void Page::addActions() {
    const auto emptyBoard = [this] {
        match_.openPuzzle(Diagram(makeShape(playPanel_->choice().variant().blankLayout())));
    };
    const auto solvePuzzle = [this] {
        setPaused(false);
        setWatching(false);
        panel().say(toQString(match_.fillIn()));
    };
    ownGameOnly(playPanel_->dealingControls());
    ownGameOnly(playPanel_->puzzleFold().addRow(
        {makeButton(tr("Daily", "the day's puzzle"), [this] { perform(PageCommand::Daily); }),
         makeButton(tr("Empty board"), emptyBoard)}));
    playPanel_->puzzleFold().addRow({makeButton(tr("Restart"), [this] { perform(PageCommand::Restart); }),
                                     makeButton(tr("Solve"), solvePuzzle)});

    ownGameOnly(addMenuAction(tr("Empty board"), emptyBoard));
    addMenuAction(tr("Solve"), solvePuzzle);
}

void Page::addLearning() {
    Controls& practice = *ownGameOnly(playPanel_->learningFold().addGroup());
    QComboBox* techniques = practice.addChoice(tr("Technique"), {}, [](int) {});
    for (int technique = 0; technique < techniqueCount; ++technique)
        techniques->addItem(toQString(nameOf(static_cast<Technique>(technique))));
    techniques->setCurrentIndex(static_cast<int>(Technique::XWing));
    const auto withPosition = [this, techniques](const auto& start) {
        return [this, techniques, start] {
            job().run(tr("Looking for a position"),
                      match_.dealPractice(static_cast<Technique>(techniques->currentIndex())), start);
        };
    };
    const auto teach = [this](const Step& step) {
        lesson_ = step.technique;
        hint();
    };
    const auto setTask = [this](const Step& step) {
        pen_.setTool(step.place.empty() ? Tool::Note : Tool::Digit);
        panel().say((step.place.empty() ? tr("Find the %1, and take out a note that it rules out.",
                                             "%1 is a technique's name, of any gender")
                                        : tr("Find the %1, and write the digit that it gives.",
                                             "%1 is a technique's name, of any gender"))
                        .arg(toQString(nameOf(step.technique))),
                    Tone::Hint);
    };
    practice.addRow({makeButton(tr("Teach me"), withPosition(teach)),
                     makeButton(tr("Practise it"), withPosition(setTask))});
    const auto watch = [this] { setWatching(true); };
    watchButton_ = playPanel_->learningFold().addButton(tr("Watch it think"), watch);
    watchAction_ = addMenuAction(tr("Watch it think"), watch);
    skipLinks_ =
        panel().footer().addButton(tr("Skip to the end of the chain"), [this] { match_.skipLinks(); });
}

void Page::deal() {
    const VariantChoice& choice = playPanel_->choice();
    dealingJob().cancel();
    replaceBy(tr("Dealing", "making a new puzzle"), match_.dealing(choice.variant(), choice.level()),
              choice.variant().isClassic());
}

void Page::run(PageCommand command) {
    // The first deal comes before the lists show anything.
    if (command == PageCommand::New && hasStarted())
        deal();
    else
        GamePage::run(command);
}

void Page::addHelp() {
    setHelp({tr("Fill the grid so that every row, every column and every box of nine has each digit from 1 "
                "to 9 once. "
                "A digit that repeats flashes red and is erased, unless you choose to keep duplicates."),
             tr("Choose a cell and then a digit, or choose the digit first and click each cell that takes "
                "it; a right "
                "click then makes a note. Notes go in fixed places or in the centre, and are tidied as you "
                "write digits."),
             tr("Drag, or hold Ctrl or Shift, to select many cells; a double click selects all that are "
                "alike. Above 9, type both figures of a number."),
             tr("In a killer, the digits in each dashed cage differ, and add up to its small number. A "
                "jigsaw has regions in place of boxes. In a diagonal puzzle, each marked diagonal has every "
                "digit once too."),
             tr("Hint says where to look, then why, then makes the step. r4c7 is row 4, column 7; boxes "
                "count in reading "
                "order; two cells see each other if they share a row, column or box. In a chain, a filled "
                "circle is true "
                "and a hollow one false."),
             tr("Easy needs only singles; Medium, locked candidates, pairs or triples; Hard, fish, wings or "
                "rectangles; "
                "Expert, larger patterns or simple chains; Evil, alternating or forcing chains.")},
            {{"1–9", tr("Write a digit")},
             {keyName(Qt::Key_Delete), tr("Erase")},
             {"N, C, P", tr("Notes, centre notes, colours")},
             {"A", tr("Automatic notes")},
             {withModifier(Qt::SHIFT, "1–9"), tr("Write a note in its fixed place")},
             {withModifier(static_cast<Qt::Modifier>(centreNoteModifier()), "1–9"),
              tr("Write a note in the centre")},
             {withModifier(Qt::SHIFT, tr("Arrows", "the arrow keys")), tr("Select more cells")},
             {"K", tr("On an empty board, make the selected cells a cage")},
             {tr("Arrows", "the arrow keys"), tr("Move", "to move the cursor")},
             {keyName(Qt::Key_Space), tr("Write the digit that was chosen first")},
             {keyName(Qt::Key_Escape), tr("Put away a hint, or stop watching")}});
}

void Page::importPhoto(const Document& document) {
    photoJob_.start(
        tr("Reading the picture"),
        [bytes = document.bytes](const JobContext&) { return readPhoto(loadRaster(bytes)); },
        [this](const Photo& photo) {
            auto* dialog = new PhotoDialog(photo, this);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog] { match_.openPuzzle(dialog->reading().board); });
            dialog->open();
        });
}

void Page::importDocument(const Document& document) {
    if (looksLikePicture(document.bytes)) {
        importPhoto(document);
        return;
    }
    constexpr std::size_t mostBytesReadAtOnce = 64 << 10;
    const auto take = [this, name = document.name.isEmpty() ? tr("Pasted puzzles") : document.name,
                       path = document.path](Import imported) {
        const Message warning = imported.warning;
        match_.adopt(std::move(imported), name.toStdString(), path.toStdString());
        if (!warning.empty() && panel().notice().text().isEmpty())
            panel().say(toQString(warning), Tone::Warning);
    };
    replaceBy(tr("Reading the puzzles"),
              makeTask([bytes = document.bytes](const Progress&) { return readImport(bytes); }, take),
              document.bytes.size() <= mostBytesReadAtOnce);
}

void Page::rereadCollection() {
    collectionJob_.cancel();
    if (match_.collection().size() > 0 || match_.collection().path.empty())
        return;
    collectionJob_.start(
        {},
        [path = QString::fromStdString(match_.collection().path)](const JobContext&) {
            try {
                return readImport(readFile(path, collectionByteLimit)).puzzles;
            } catch (const InputError& error) {
                throw missingCollection(path, error.message());
            }
        },
        [this](std::vector<Diagram> puzzles) { match_.refillCollection(std::move(puzzles)); });
}

std::vector<ExportFormat> Page::exportFormats() const {
    const auto givensAs = [this](const QString& title, const QString& extension, Format format) {
        return ExportFormat::quick(
            title, extension, [this, format] { return writeBoard(game().puzzle(), format); },
            Exposure::Board);
    };
    const auto askForBooklet = [this] {
        BookletDialog dialog(match_, window());
        return dialog.exec() == QDialog::Accepted ? dialog.writer() : ExportFormat::Writer();
    };
    std::vector<ExportFormat> formats{
        ExportFormat::quick(
            tr("Text, with your digits and notes"), "txt", [this] { return boardText(); }, Exposure::Board),
        {tr("PDF to print"), "pdf", askForBooklet, Exposure::Board},
        givensAs(tr("Solo game id", "Solo is a program"), "solo", Format::Solo)};
    // These hold nothing but digits.
    if (game().shape().isPlain())
        formats.insert(formats.end() - 1,
                       {givensAs(tr("The puzzle on one line"), "sdm", Format::Line),
                        givensAs(tr("The puzzle as a grid"), "grid", Format::Grid),
                        givensAs(tr("SadMan and SudoCue"), "sdk", Format::Sdk),
                        givensAs(tr("Simple Sudoku", "a program's name"), "ss", Format::SimpleSudoku),
                        givensAs(tr("Spreadsheet"), "csv", Format::Csv)});
    return formats;
}

void Page::setWatching(bool watching) {
    if (watching && !game().shape().isClassic())
        return;
    if (watching && watch_ == nullptr) {
        watch_ = panel().controls().add(new WatchPanel(addJob()));
        connect(watch_, &WatchPanel::closeAsked, this, [this] { setWatching(false); });
        connect(watch_, &WatchPanel::playAsked, this, [this] {
            if (can(PageCommand::New))
                match_.openPuzzle(watch_->process().board());
        });
        connect(watch_, &WatchPanel::advanced, this, [this](Tone tone) {
            if (!isWatching_)
                return;
            // The solvers show the answer as they go.
            if (watch_->algorithm() != Algorithm::Shuffle && watch_->process().board() != game().puzzle())
                match_.expose(Exposure::Solution);
            view_->setScene(watch_->scene());
            panel().say(toQString(watch_->process().lastStep()), tone);
        });
    }
    if (std::exchange(isWatching_, watching) == watching)
        return;
    job().cancel();
    setPaused(false);
    panel().say({});
    pen_.setLifted(watching);
    playPanel_->setVisible(!watching);
    watch_->setVisible(watching);
    if (watching)
        watch_->watch(game().puzzle().classic().value());
    showLegend(watching ? std::vector<KeyHelp>{{keyName(Qt::Key_Escape), tr("Back to game")}}
                        : std::vector<KeyHelp>());
    showBoard();
    setFocus();
    noteChange();
}

void Page::showPosition(Change change) {
    if (change == Change::Deal || change == Change::Seek)
        setWatching(false);
    if (change == Change::Deal)
        showDeal();
    if (change == Change::Move)
        showMove();
    if (change == Change::Edit && (match_.shownHint() || view_->scene().hint))
        showHint();
    showBoard();
}

void Page::showDeal() {
    rating_.reset();
    lesson_.reset();
    ratingJob_.cancel();
    pen_.setTool(Tool::Digit);
    pen_.choose(std::nullopt);
    const int middle = game().isBlankSheet() ? 0 : game().shape().side() / 2;
    view_->setCurrentCell({middle, middle});
    view_->select({});
    if (isVisible())
        setFocus();
    rereadCollection();
    if (game().isBlankSheet())
        return;
    panel().say(toQString(match_.faultOfPuzzle()), Tone::Warning);
    if (match_.solutions().isUnique()) {
        ratingJob_.start(
            {}, [puzzle = game().givens()](const JobContext& context) { return rate(puzzle, context); },
            [this](const Rating& rating) {
                rating_ = rating;
                setStatus(heading(), detail());
                playPanel_->follow(level());
            });
    }
}

void Page::showMove() {
    const Move& move = match_.history().line().back().back();
    if (!game().isBlankSheet() && (move.kind == Move::Kind::Enter || move.kind == Move::Kind::EnterAnyway))
        view_->celebrate(move.cell, game().isSolved() ? game().shape().cells()
                                                      : unitsCompletedBy(game().board(), move.cell));
    if (move.kind == Move::Kind::StartCage || move.kind == Move::Kind::GrowCage)
        setFocus();
    if (match_.hasJustSpotted())
        panel().say(tr("Well spotted: that follows from the %1.", "%1 is a technique's name, of any gender")
                        .arg(toQString(nameOf(match_.source().technique))),
                    Tone::Good);
}

void Page::showHint() {
    const std::optional<Hint>& shown = match_.shownHint();
    if (!shown) {
        panel().say({});
        return;
    }
    const Explanation& words = shown->words;
    const HintStage stage = match_.hintStage();
    const int link = match_.linksTold();
    const bool isOnLink = stage == HintStage::Why && link < std::ssize(words.links);
    const bool isLesson = lesson_ && shown->step && shown->step->technique == lesson_;
    QStringList lines{isOnLink ? tr("%1, link %2 of %3", "%1 is a technique; a link is a step of its chain")
                                     .arg(toQString(shown->title))
                                     .arg(link + 1)
                                     .arg(words.links.size())
                               : toQString(shown->title)};
    if (isLesson && stage == HintStage::Where)
        lines << toQString(lessonOn(*lesson_));
    lines << toQString(stage == HintStage::Where ? words.where
                       : isOnLink                ? words.links[link].text
                       : stage == HintStage::Why
                           ? words.why
                           : Message::sentences({words.answer, shown->mistake ? Message() : words.why}));
    if (isLesson && stage == HintStage::Answer)
        lines << tr("Now find one yourself: choose Practise it.");
    if (showsOwnWorking(sceneOfGame()))
        lines << tr("The slanted digits are the hint's working, not your notes.");
    panel().say(lines.join('\n'), shown->mistake ? Tone::Warning : Tone::Hint);
}

Scene Page::sceneOfGame() const {
    const int lit = pen_.tool() == Tool::Colour ? 0 : pen_.chosen().value_or(0);
    return {game(), match_.checkedCells(), lit, match_.shownHint(), match_.hintStage(), match_.linksTold()};
}

void Page::showBoard() {
    area_->setCellsAcross(game().shape().side());
    view_->setScene(isWatching_ ? watch_->scene() : sceneOfGame());
    view_->setLargestValue(pen_.tool() == Tool::Colour ? colourCount : game().shape().side());
    watchButton_->setEnabled(game().shape().isClassic());
    watchAction_->setEnabled(game().shape().isClassic());
    keypad_->setVisible(!isWatching_);
    keypad_->setState(game().board(), pen_.tool(), pen_.chosen());
    playPanel_->follow(level());
    setStatus(heading(), detail());
    setClockVisible(match_.preferences().showClock && !game().isBlankSheet() && !isWatching_);
    const HintStage stage = match_.shownHint() ? match_.hintStage() : HintStage::Answer;
    const bool isOnLink =
        stage == HintStage::Why && match_.linksTold() < std::ssize(match_.shownHint()->words.links);
    skipLinks_->setVisible(isOnLink);
    commandButton(PageCommand::Hint)
        .setText(stage == HintStage::Where ? tr("Why?")
                 : isOnLink                ? tr("Next")
                 : stage == HintStage::Why ? tr("Do it")
                                           : tr("Hint"));
}

std::optional<Level> Page::level() const {
    if (match_.source().origin == Origin::Dealt)
        return match_.source().level;
    return match_.source().origin == Origin::Set && rating_ ? std::optional(rating_->level()) : std::nullopt;
}

QString Page::heading() const {
    if (isWatching_)
        return tr("Watching");
    if (match_.outcome())
        return tr("Solved");
    switch (match_.source().origin) {
    case Origin::Dealt:
    case Origin::Daily: return toQString(nameOf(match_.source().level));
    case Origin::Practice: return tr("Practice");
    case Origin::Set: break;
    }
    return rating_ ? toQString(nameOf(rating_->level())) : tr("Your puzzle");
}

QString Page::detail() const {
    if (isWatching_)
        return tr("Your game is kept as it is");
    if (game().puzzle().isBlank())
        return tr("Type the givens, 0 to skip a cell");
    if (!match_.solutions().isUnique())
        return !match_.solutions().isSettled     ? tr("Too open to check")
               : match_.solutions().count() == 0 ? tr("No solution")
                                                 : tr("Several solutions");
    if (game().isBlankSheet())
        return tr("One solution: ready to play");
    const bool isPractice = match_.source().origin == Origin::Practice;
    QStringList parts;
    if (const Variant variant = Variant::of(game().shape()); !variant.isClassic() && !level())
        parts << toQString(nameOf(variant));
    if (isPractice)
        parts << toQString(nameOf(match_.source().technique));
    else if (rating_)
        parts << tr("Rating %1").arg(localNumeral(QString::fromStdString(ratingText(rating_->score))));
    if (const int empty = emptyCells(game().board()).size(); !game().isSolved())
        parts << toQString(Message::plural(empty, "%1 to go", "%1 to go", empty));
    else if (rating_ && !isPractice)
        parts << toQString(nameOf(rating_->hardest));
    return parts.join(" · ");
}

void Page::showResult(const Conclusion& conclusion) {
    const QString time = formatClock(conclusion.result.time);
    panel().say(conclusion.result.helped ? tr("Solved in %1, with help.").arg(time)
                                         : tr("Solved in %1, all by yourself.").arg(time),
                Tone::Good);
}

} // namespace parlor::sudoku
