#include "widgets/dice/page.h"

#include "widgets/dice/fairness_box.h"
#include "widgets/dice/shelves.h"
#include "widgets/kit/wording.h"

#include <QActionGroup>
#include <QFrame>
#include <QScopedValueRollback>

namespace parlor::dice {
namespace {

constexpr std::int64_t aHundred = 100;
constexpr std::int64_t tenThousand = 10'000;
constexpr std::int64_t aMillion = 1'000'000;

} // namespace

Page::Page() : GamePage(std::make_unique<Match>()) {
    renameNew(tr("Clear the count"));
    modes_ = panel().controls().addSegments({tr("Dice"), tr("Program")}, [this](int mode) {
        match_.takeUpProgram(mode == 1);
        setFocus();
    });
    ownGameOnly(modes_->button(0)->parentWidget());
    controls_ = {panel().controls().addGroup(), panel().controls().addGroup()};
    ownGameOnly(commandButton(PageCommand::New).parentWidget());
    buildBoard();
    buildControls();
    addNotationMenu();
    writeHelp();
    connect(adapter_, &Adapter::figuresChanged, this, &Page::showFigures);
}

void Page::buildBoard() {
    tray_ = new Tray;
    connect(tray_, &Tray::rollRequested, this, [this] { roll(1); });
    field_ = ownGameOnly(new DiceField(match_));
    connect(field_, &DiceField::rollRequested, this, [this] { roll(1); });
    odds_ = new OddsView([this](OddsView::Use use) { return adapter_->figures(use); });
    kept().keep("view", odds_->modes());

    program_ = new ProgramView(match_, *controls_[1], addJob());
    kept().keep("program_view", program_->odds().modes());
    kept().keep("program_split", program_, 400);
    connect(program_, &ProgramView::finished, this, &Page::showFigures);
    connect(program_, &ProgramView::said, &panel(), &SidePanel::say);

    auto* both = new Controls;
    boards_ = {both->addGroup(), both->addGroup()};
    boards_[1]->add(program_);
    boards_[1]->setFocusProxy(program_);
    boards_[1]->hide();
    Controls* board = boards_[0];
    board->add(field_);
    board->layout()->setSpacing(pageMargin / 2);
    auto* trayArea = board->add(new QScrollArea);
    trayArea->setWidget(tray_);
    trayArea->setWidgetResizable(true);
    trayArea->setFrameShape(QFrame::NoFrame);
    trayArea->setFocusPolicy(Qt::NoFocus);
    trayArea->setFixedHeight(trayHeight());
    board->add(odds_);
    board->setFocusProxy(tray_);
    setBoard(both);
}

void Page::buildControls() {
    Controls& controls = *controls_[0];
    buttons_ = ownGameOnly(controls.add(new RollButtons(match_)));
    connect(buttons_, &RollButtons::built, this, [this](const std::string& expression) {
        field_->offer(expression);
        field_->confirm();
    });
    controls.addRow(
        {makePrimary(makeButton(tr("Roll", "verb"), [this] { roll(1); })),
         ownGameOnly(makeButton(tr("Two dice"), [this] { rollExpression(Sheet().expression); }))});
    ownGameOnly(controls.addRow({makeButton(tr("× 100"), [this] { roll(aHundred); }),
                                 makeButton(tr("× 10,000"), [this] { roll(tenThousand); }),
                                 makeButton(tr("× million"), [this] { roll(aMillion); })}));
    mean_ = controls.addFact(tr("Exact mean"));
    deviation_ = controls.addFact(tr("Standard deviation"));
    Controls& own = *ownGameOnly(controls.addGroup());
    connect(own.add(new Shelves(*adapter_)), &Shelves::rollRequested, this, &Page::rollExpression);
    FairnessBox* fairness = own.addFold(tr("Is my die fair?"))->add(new FairnessBox);
    kept().keep(
        "real_die", [fairness] { return fairness->save(); },
        [fairness](const Json& json) { fairness->restore(json); });
    connect(fairness, &FairnessBox::edited, &kept(), &KeptControls::edited);
}

void Page::addNotationMenu() {
    auto* group = new QActionGroup(this);
    for (const std::optional<Notation> notation :
         {std::optional<Notation>(), {Notation::Parlor}, {Notation::Roll20}, {Notation::Foundry}}) {
        QAction* action = group->addAction(
            notations_.addAction(notation ? titleOf(*notation) : tr("Ask where they differ")));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, notation] { match_.chooseNotation(notation); });
        connect(&notations_, &QMenu::aboutToShow, action, [this, action, notation] {
            action->setChecked(match_.sheet().conventions.notation == notation);
        });
    }
    ownGameOnly(addMenuAction(tr("Notation"), [] {}))->setMenu(&notations_);
}

void Page::writeHelp() {
    setHelp({tr("Roll two dice, or type any others. The bars show what you have rolled, and the line the "
                "exact odds."),
             tr("3d6+2 is three six-sided dice plus two. d% has a hundred sides, and 4dF are Fudge dice. "
                "Join dice and "
                "numbers with +, -, * and /, which rounds down, and with brackets."),
             tr("After the dice, in this order: r1 rerolls ones until they go, and ro<=2 rerolls ones and "
                "twos once; ! adds "
                "another die for each top face, and !! adds it to the same die; kh3 and kl1 keep the highest "
                "or lowest, and dh1 and dl1 "
                "drop them; >=8 counts the dice that reach 8."),
             tr("A total can be compared: 1d20+5>=15 is 1 or 0. Name a roll to use it twice, as in @a=1d20; "
                "(@a+5>=15)*1d8+(@a=20)*1d8. 6x4d6kh3 is six rolls, and 2d6[fire] has a total of its own."),
             tr("Program runs AnyDice's language. Start from one of the examples."),
             tr("To compare odds, open Compare, keep one expression on the chart, and type another.")},
            {{keyName(Qt::Key_Space), tr("Roll", "verb")},
             {"E", tr("Type other dice")},
             {"H, T, M", tr("Roll 100, 10,000, a million")},
             {"2", tr("Roll two dice")},
             {keyName(Qt::Key_Escape), tr("Leave the text; stop rolling")},
             {"← →", tr("Read the chart, once it has the focus")}});
}

void Page::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    switch (isPlain && !match_.sheet().isOnProgram && (!match_.isStage() || event->key() == Qt::Key_Space)
                ? event->key()
                : 0) {
    case Qt::Key_Space: roll(1); break;
    case Qt::Key_H: roll(aHundred); break;
    case Qt::Key_T: roll(tenThousand); break;
    case Qt::Key_M: roll(aMillion); break;
    case Qt::Key_2: rollExpression(Sheet().expression); break;
    case Qt::Key_E: field_->beginTyping(); break;
    case Qt::Key_Escape:
        job().cancel();
        tray_->setFocus();
        break;
    default: GamePage::keyPressEvent(event);
    }
}

void Page::roll(std::int64_t count) {
    if (!field_->confirm())
        return;
    buttons_->finishRoll();
    panel().say({});
    try {
        if (count == 1)
            match_.rollOnce();
        else
            adapter_->rollMany(count, count > aHundred && !reducedMotion());
    } catch (const InputError& error) {
        panel().say(toQString(error.message()), Tone::Error);
    }
}

void Page::rollExpression(const std::string& expression) {
    field_->offer(expression);
    roll(1);
}

void Page::showPosition(Change change) {
    adapter_->follow();
    if (match_.isStage())
        setHelp(rules().first(1), {keys().front()});
    const Sheet& sheet = adapter_->sheet();
    if (std::exchange(shownExpression_, sheet.expression) != sheet.expression)
        job().cancel();
    const int mode = sheet.isOnProgram ? 1 : 0;
    const bool hadKeys = boardWidget().isAncestorOf(focusWidget());
    for (const int each : {1 - mode, mode}) {
        boards_[each]->setVisible(each == mode);
        controls_[each]->setVisible(each == mode);
    }
    if (boardWidget().focusProxy() != boards_[mode]) {
        boardWidget().setFocusProxy(boards_[mode]);
        renameNew(sheet.isOnProgram ? tr("New program") : tr("Clear the count"));
        showLegend(sheet.isOnProgram
                       ? std::vector<KeyHelp>{{keyName(Qt::CTRL | Qt::Key_Return), tr("Run at once")}}
                       : std::vector<KeyHelp>());
        if (hadKeys)
            setFocus();
    }
    modes_->button(mode)->setChecked(true);
    field_->follow();
    program_->follow();
    const Batch* batch = sheet.shownBatch();
    tray_->setRolls(Expression(sheet.expression), batch != nullptr ? batch->rolls() : std::vector<Roll>());
    if (change == Change::Move)
        tray_->tumble();
    showFigures();
}

void Page::showFigures() {
    const Sheet& sheet = adapter_->sheet();
    if (sheet.isOnProgram) {
        const auto outputs = static_cast<qlonglong>(program_->outputCount());
        panel().setStatus(tr("Program"), toQString(Message::plural(outputs, "One output", "%1 outputs",
                                                                   formatGrouped(outputs))));
        return;
    }
    QString heading = tr("Ready to roll");
    if (const Batch* batch = sheet.shownBatch()) {
        const Message nickname = nicknameOf(Expression(sheet.expression), batch->last.total);
        heading = !batch->earlier.empty() ? tr("Rolled %1 times").arg(batch->earlier.size() + 1)
                  : nickname.empty()      ? tr("Rolled %1", "%1 is the total").arg(batch->last.total)
                                          : toQString(nickname);
    }
    const Tally tally = adapter_->tally();
    const std::int64_t count = rollCount(tally);
    panel().setStatus(heading, count == 0 ? tr("No rolls yet")
                                          : toQString(Message::plural(count, "One roll", "%1 rolls, mean %2",
                                                                      formatGrouped(count),
                                                                      formatDecimal(meanOf(tally), 3))));

    const Adapter::Odds* odds = adapter_->oddsOf(sheet.expression);
    const bool isKnown = odds != nullptr && odds->distribution;
    mean_->setText(isKnown ? QString("%L1").arg(odds->distribution->mean()) : "–");
    deviation_->setText(isKnown ? QString("%L1").arg(odds->distribution->deviation()) : "–");
    odds_->refresh();
}

std::vector<ExportFormat> Page::exportFormats() const {
    std::vector<ExportFormat> formats = GamePage::exportFormats();
    std::ranges::move((match_.sheet().isOnProgram ? program_->odds() : *odds_).exportFormats(),
                      std::back_inserter(formats));
    return formats;
}

} // namespace parlor::dice
