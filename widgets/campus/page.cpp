#include "widgets/campus/page.h"

#include "core/campus/board_json.h"
#include "core/text/decoding.h"
#include "widgets/campus/board_view.h"
#include "widgets/campus/editors.h"
#include "widgets/campus/figures.h"
#include "widgets/campus/reports.h"
#include "widgets/kit/playback_bar.h"
#include "widgets/kit/screen_reader.h"
#include "widgets/kit/wording.h"

#include <algorithm>
#include <cmath>

namespace parlor::campus {
namespace {

constexpr std::int64_t rollsInShortRun = 1'000'000;
constexpr std::int64_t rollsInLongRun = 100'000'000;

} // namespace

Page::Page()
    : ToolPage({PageCommand::New, PageCommand::Undo, PageCommand::Redo, PageCommand::Hint}),
      adapter_(new Adapter(job(), this)) {
    renameNew(tr("Clear", "forget the rolls"));
    buildViews();
    buildControls();
    writeHelp();
    addMenuAction(tr("Use the standard board"),
                  [this] { adapter_->edit([](Board& board) { board = translatedStandardBoard(); }); });
    connect(adapter_, &Adapter::boardChanged, this, [this] {
        stay_->setCurrentIndex(static_cast<int>(adapter_->survey().stay));
        panel().say({});
        noteChange();
    });
    connect(adapter_, &Adapter::boardEdited, this, &Page::noteEdit);
    connect(adapter_, &Adapter::landingsChanged, this, &Page::showStatus);
    connect(adapter_, &Adapter::tokenMoved, this, &Page::noteTokenMove);
    connect(adapter_, &Adapter::simulationEnded, this, &Page::noteSimulation);
    connect(adapter_, &Adapter::refused, this,
            [this](const Message& reason) { panel().say(toQString(reason), Tone::Error); });
    adapter_->announceBoard();
}

void Page::buildViews() {
    stageColumn_ = new Controls;
    viewChoice_ = stageColumn_->addSegments({tr("Board"), tr("Chart"), tr("Squares"), tr("Groups")},
                                            [this](int view) { showView(view); });
    views_ = stageColumn_->add(new QStackedWidget);
    board_ = new BoardView(*adapter_);
    views_->addWidget(board_);
    views_->addWidget(new LandingChart(*adapter_));
    views_->addWidget(new InvestmentTable(*adapter_, InvestmentTable::Rows::Squares));
    views_->addWidget(new InvestmentTable(*adapter_, InvestmentTable::Rows::Groups));
    stageColumn_->setFocusProxy(board_);
    setBoard(stageColumn_);
    connect(board_, &BoardView::rollRequested, this, [this] { adapter_->rollToken(1); });
}

void Page::buildControls() {
    constexpr double rollsASecond = 2;
    constexpr double mostRollsASecond = 2000;
    Controls& controls = panel().controls();
    controls.addRow(
        {makePrimary(makeButton(tr("Roll a million"), [this] { adapter_->simulateRolls(rollsInShortRun); })),
         makeButton(tr("100 million"), [this] { adapter_->simulateRolls(rollsInLongRun); })});
    playback_ = controls.add(new PlaybackBar(rollsASecond, mostRollsASecond));
    connect(playback_, &PlaybackBar::advance, adapter_, &Adapter::rollToken);
    connect(playback_, &PlaybackBar::runningChanged, this, &Page::noteChange);
    stay_ = controls.addChoice(
        tr("Stay at Home", "labels the choice of how long the stay is"),
        {tr("Short", "a stay at Home"), tr("Long", "a stay at Home"), tr("Long, roll again")},
        [this](int stay) { adapter_->setStay(static_cast<Stay>(stay)); });
    heat_ = controls.addChoice(tr("Heat map"), {tr("Exact odds"), tr("Simulated"), tr("Income")},
                               [this](int heat) {
                                   showHeat(heat);
                                   noteChange();
                               });
    controls.addFold(tr("Edit the square"))->add(new SquareEditor(*adapter_));
    controls.addFold(tr("Edit the cards"))->add(new CardEditor(*adapter_));
}

void Page::writeHelp() {
    setHelp(
        {tr("Which squares are worth most? A token goes round the campus by two dice. A double rolls again, "
            "but the third "
            "in a turn sends it Home, as does Go Home. Contingency and Campus Mail cards may move it on."),
         tr("Each roll counts where the token comes to rest. Watch it, or roll millions at once, and compare "
            "the "
            "landings with the exact odds."),
         tr("With a short stay, a token that was sent Home leaves on its next roll. With a long one it needs "
            "a double, and "
            "leaves anyway on the third try; \"roll again\" lets that double roll again."),
         tr("Income is the rent times the chance of landing, for each roll of one other player. Payback is "
            "how many "
            "such rolls repay the cost. Edit names, prices and cards, and the figures follow.")},
        {{keyName(Qt::Key_Space), tr("Roll once")},
         {"M", tr("Roll a million")},
         {tr("Arrows"), tr("Choose a square")},
         {"1–4", tr("Change the view")},
         {"R", tr("Run or pause the token")}});
}

void Page::keyPressEvent(QKeyEvent* event) {
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    if (key >= Qt::Key_1 && key < Qt::Key_1 + views_->count())
        showView(key - Qt::Key_1);
    else if (key == Qt::Key_Space)
        adapter_->rollToken(1);
    else if (key == Qt::Key_M)
        adapter_->simulateRolls(rollsInShortRun);
    else if (key == Qt::Key_R)
        playback_->setRunning(!playback_->running());
    else
        ToolPage::keyPressEvent(event);
}

void Page::showView(int view) {
    const bool hadFocus = views_->isAncestorOf(focusWidget());
    viewChoice_->button(view)->setChecked(true);
    views_->setCurrentIndex(view);
    stageColumn_->setFocusProxy(views_->currentWidget());
    if (hadFocus)
        views_->currentWidget()->setFocus();
}

void Page::showHeat(int heat) {
    heat_->setCurrentIndex(heat);
    board_->setHeat(static_cast<Heat>(heat));
}

void Page::showStatus() {
    const Odds* simulated = adapter_->simulated();
    if (simulated == nullptr) {
        if (board_->heat() == Heat::Simulated)
            showHeat(static_cast<int>(Heat::Exact));
        panel().setStatus(tr("Exact odds"), tr("No rolls yet"));
        return;
    }
    const std::int64_t rolls = adapter_->survey().landings.rolls();
    constexpr std::int64_t enoughToCompare = 1000;
    const double gap = 100 * largestGap(*simulated, adapter_->exact());
    const QString place =
        QString::fromStdString(adapter_->board().squares[adapter_->survey().token.square].name);
    panel().setStatus(toQString(Message::plural(rolls, "One roll", "%1 rolls", formatGrouped(rolls))),
                      rolls < enoughToCompare
                          ? tr("The token is at %1").arg(place)
                          : tr("Within %L1 points of exact", "percentage points").arg(gap, 0, 'f', 3));
}

void Page::noteTokenMove() {
    noteEdit();
    if (!playback_->running())
        announce(*views_,
                 toQString(describe(adapter_->board(), adapter_->survey().stay, *adapter_->journey())));
}

void Page::noteSimulation() {
    if (board_->heat() == Heat::Exact)
        showHeat(static_cast<int>(Heat::Simulated));
    noteEdit();
}

const Timeline* Page::timeline() const {
    return &adapter_->survey().history;
}

void Page::run(PageCommand command) {
    if (command == PageCommand::New) {
        playback_->setRunning(false);
        beginDocument();
        adapter_->clearRolls();
    } else if (command == PageCommand::Hint) {
        hint();
    } else {
        adapter_->travel(command == PageCommand::Undo);
    }
}

void Page::hint() {
    const std::vector<Investment>& squares = adapter_->squares();
    const auto best = std::ranges::min_element(squares, {}, paybackOrNever);
    if (!best->paybackRolls()) {
        panel().say(tr("No square earns anything yet. Give them rents under Edit the square."), Tone::Hint);
        return;
    }
    adapter_->select(static_cast<int>(best - squares.begin()));
    QString text = toQString(Message::plural(
        std::llround(*best->paybackRolls()),
        "%1 pays back soonest, in %2 roll: %3 of rolls end there, which earns %4 a roll on a cost of %5.",
        "%1 pays back soonest, in %2 rolls: %3 of rolls end there, which earns %4 a roll on a cost of %5.",
        best->name, paybackText(*best).toStdString(), percentText(best->share, 2).toStdString(),
        incomeText(*best).toStdString(), formatGrouped(best->cost)));
    const std::vector<Investment> groups = groupInvestments(adapter_->board(), adapter_->exact());
    if (const auto group = std::ranges::min_element(groups, {}, paybackOrNever);
        group != groups.end() && group->paybackRolls())
        text += ' ' + toQString(Message::plural(std::llround(*group->paybackRolls()),
                                                "The best group is %1, in %2 roll.",
                                                "The best group is %1, in %2 rolls.", group->name,
                                                paybackText(*group).toStdString()));
    panel().say(text, Tone::Hint);
}

Json Page::saveState() const {
    Json state = toJson(adapter_->survey());
    state["heat"] = heatNames[static_cast<int>(board_->heat())];
    return state;
}

void Page::restoreState(const Json& state) {
    Survey survey = surveyFromJson(state);
    const int heat = readChoice(state, "heat", heatNames);
    adapter_->setSurvey(std::move(survey));
    showHeat(heat);
}

std::string Page::boardText() const {
    return toText(adapter_->board());
}

void Page::importDocument(const Document& document) {
    const Board board = parseBoard(decodeText(document.bytes, boardByteLimit));
    beginDocument();
    adapter_->setSurvey({History<EditedBoard>({board}), adapter_->survey().stay, Landings(board.size()), {}});
}

std::vector<ExportFormat> Page::exportFormats() const {
    return {ExportFormat::quick(tr("Board"), "json", [this] { return boardText(); }),
            ExportFormat::quick(tr("Odds and income"), "csv", [this] {
                return reportCsv(adapter_->board(), adapter_->exact(), adapter_->simulated());
            })};
}

} // namespace parlor::campus
