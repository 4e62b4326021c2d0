#include "widgets/stocks/page.h"

#include "core/stocks/tables.h"
#include "core/text/decoding.h"
#include "widgets/kit/painting.h"
#include "widgets/kit/wording.h"
#include "widgets/page/page_files.h"
#include "widgets/stocks/charts.h"
#include "widgets/stocks/criteria_controls.h"
#include "widgets/stocks/lists.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QLocale>
#include <QSplitter>

#include <cmath>

namespace parlor::stocks {
namespace {

QString noteText(const Findings::Note& note) {
    const QString text = toQString(note.message);
    return note.path.isEmpty() ? text : QFileInfo(note.path).fileName() + '\n' + text;
}

} // namespace

Page::Page() : ToolPage({PageCommand::New}), adapter_(job(), addJob()) {
    addBoard();
    addControls();
    describeForHelp();
    renameNew(tr("Start again with the sample"));
    panel().setStatus(tr("Scanning…"));
    addMenuAction(tr("Open folder…"), [this] { askForFolder(); });
    addMenuAction(tr("Scan again"), [this] { adapter_.rescan(); })->setShortcuts(keysOf(Shortcut::Refresh));

    connect(&job(), &Job::abandoned, this, [this] {
        showStatus();
        panel().say(tr("The scan was stopped. %1 scans again.").arg(keyName(Shortcut::Refresh)));
    });
    connect(&adapter_, &Adapter::replacing, this, &Page::beginDocument);
    connect(&adapter_, &Adapter::scanned, this, &Page::followScan);
    connect(&adapter_, &Adapter::charted, this, [this] {
        drawAnalysis();
        explain(adapter_.chartedBar());
        noteChange();
    });
    connect(&adapter_, &Adapter::refused, this,
            [this](const Findings::Note& note) { panel().say(noteText(note), Tone::Error); });
    connect(&adapter_, &Adapter::criteriaChanged, this,
            [this] { criteria_->setCriteria(adapter_.criteria()); });
    connect(criteria_, &CriteriaControls::criteriaEdited, this,
            [this] { adapter_.setCriteria(criteria_->criteria()); });
    connect(criteria_, &CriteriaControls::extraAverageEdited, this, [this] {
        drawAnalysis();
        noteChange();
    });
}

void Page::addBoard() {
    constexpr int chartsShare = 725;
    charts_ = new Charts;
    auto* lists = new Lists(adapter_);
    auto* board = new QSplitter(Qt::Vertical);
    board->addWidget(charts_);
    // A splitter does not ask how tall a row is once it has wrapped.
    lists->setMinimumHeight(forText(130));
    board->addWidget(lists);
    board->setChildrenCollapsible(false);
    kept().keep("split", board, chartsShare);
    board->setFocusProxy(charts_);
    setBoard(board);
    connect(charts_, &Charts::barChosen, this, &Page::explain);
    connect(lists, &Lists::noteChosen, this,
            [this](const Findings::Note& note) { panel().say(noteText(note)); });
}

void Page::addControls() {
    Controls& controls = panel().controls();
    // What comes and goes stands at the foot, where it moves no control.
    question_ = panel().footer().addGroup();
    questionText_ = question_->add(new Notice);
    answers_ = {makeButton({}, [this] { answer(0); }), makeButton({}, [this] { answer(1); })};
    question_->addRow({answers_[0], answers_[1]});
    question_->hide();

    controls.addRow({makePrimary(makeButton(tr("Open files…"), [this] { askForFiles(); })),
                     makeButton(tr("Open folder…"), [this] { askForFolder(); })});
    criteria_ = controls.add(new CriteriaControls);
    controls.addButton(tr("Export set-ups…"), [this] { askWhereToExport(); });
    explanation_ = panel().footer().add(new Notice);
    explanation_->setObjectName("explanation");
    panel().footer().add(mutedLabel(tr("For study only: this is not advice.")));
}

void Page::describeForHelp() {
    setHelp({tr("Open your own price files, or a folder of them, to scan for pull-backs in strong trends. "
                "Nothing is fetched from a network. The sample's prices are invented."),
             tr("The MADX 14/22 rule marks a bar long when ADX(14) was above 30 and rising within the last "
                "ten bars, with +DI above −DI then and now, the bar before closed above its 22-bar average, "
                "and this bar's "
                "low touches that average. The trigger is the bar's high and the stop its low. A short is "
                "the mirror image."),
             tr("Click any bar to learn why it is a set-up or not. Notes lists each row that was dropped, "
                "and why."),
             tr("This is a tool for study. It is not advice to buy or sell anything.")},
            {{tr("Wheel, + −"), tr("Zoom")},
             {tr("Drag, ← →"), tr("Pan and point")},
             {tr("Click") + ", " + keyName(Qt::Key_Return), tr("Explain a bar")},
             {keyName(Shortcut::Refresh), tr("Scan again")},
             {keyNames({Qt::Key_Home, Qt::Key_End}), tr("The first and the latest bar")}});
}

void Page::askForFiles() {
    openFiles(QFileDialog::getOpenFileNames(this, tr("Open price files"), adapter_.sources().paths.value(0)));
}

void Page::askForFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Scan a folder"), adapter_.sources().paths.value(0));
    if (!folder.isEmpty())
        openFiles({folder});
}

void Page::askWhereToExport() {
    const QString path = askWhereToSave(this, tr("Export set-ups"), "set-ups.csv");
    if (!path.isEmpty())
        exportTo(path, setupsFormat());
}

void Page::openFiles(const QStringList& paths) {
    // A single file may be a saved session, which the shared reading knows.
    if (paths.size() <= 1 && !QFileInfo(paths.value(0)).isDir()) {
        ToolPage::openFiles(paths);
        return;
    }
    Sources sources;
    for (const QString& path : paths)
        sources.paths.append(QFileInfo(path).absoluteFilePath());
    adapter_.open(std::move(sources));
}

void Page::importDocument(const Document& document) {
    // What came from no file is kept in the save, so it has a lower limit.
    constexpr std::size_t pastedLimit = std::size_t{16} << 20;
    if (QFileInfo(document.path).isFile())
        adapter_.open({.paths = {document.path}});
    else
        adapter_.open(
            {.pasted = std::make_shared<const std::string>(decodeText(document.bytes, pastedLimit))});
}

void Page::run(PageCommand /*command*/) {
    if (!hasStarted())
        beginDocument();
    criteria_->setCriteria({});
    adapter_.setCriteria({});
    adapter_.open({});
}

void Page::followScan() {
    const Findings& findings = adapter_.findings();
    showStatus();
    showQuestion();
    if (adapter_.sources().isSample()) {
        noteChange();
    } else {
        noteEdit();
        if (findings.unlistedHits > 0)
            panel().say(tr("Only the first %1 set-ups are listed and exported. Narrow the filters, or use "
                           "parlor-cli.")
                            .arg(groupedCount(findings.hits.size())),
                        Tone::Warning);
        else if (!findings.question && (findings.unreadFiles > 0 || findings.droppedRows > 0))
            panel().say(tr("Rows dropped: %1. Files not read: %2. Notes says why.")
                            .arg(groupedCount(findings.droppedRows), groupedCount(findings.unreadFiles)),
                        Tone::Warning);
    }
}

void Page::showStatus() {
    const Findings& findings = adapter_.findings();
    const std::size_t count = findings.hits.size() + findings.unlistedHits;
    const QString heading =
        count == 0 ? tr("No set-ups")
                   : toQString(Message::plural(count, "%1 set-up", "%1 set-ups", formatGrouped(count)));
    const std::size_t symbols = findings.symbols.size();
    const Message shown = formatGrouped(symbols);
    panel().setStatus(heading,
                      toQString(adapter_.sources().isSample()
                                    ? Message::plural(symbols, "In %1 symbol, an invented sample",
                                                      "In %1 symbols, an invented sample", shown)
                                    : Message::plural(symbols, "In %1 symbol", "In %1 symbols", shown)));
}

void Page::showQuestion() {
    const std::optional<Findings::Question>& question = adapter_.findings().question;
    question_->setVisible(question.has_value());
    if (!question)
        return;
    const bool isAboutDates = question->topic == Ambiguity::Topic::Dates;
    questionText_->setText(noteText(question->note), Tone::Hint);
    answers_[0]->setText(isAboutDates ? tr("Day first") : tr("Decimal point"));
    answers_[1]->setText(isAboutDates ? tr("Month first") : tr("Decimal comma"));
}

void Page::answer(int choice) {
    Answers answers = adapter_.sources().answers;
    if (adapter_.findings().question->topic == Ambiguity::Topic::Dates)
        answers.dateOrder = static_cast<DateOrder>(choice);
    else
        answers.decimalMark = static_cast<DecimalMark>(choice);
    adapter_.setAnswers(answers);
}

void Page::drawAnalysis() {
    if (adapter_.analysis() == nullptr)
        charts_->showNothing();
    else
        charts_->showAnalysis(*adapter_.analysis(), adapter_.scannedCriteria(), criteria_->extraAverage(),
                              adapter_.sources().isSample());
}

void Page::explain(std::size_t bar) {
    constexpr int rangeDigits = 4;
    if (adapter_.analysis() == nullptr)
        return explanation_->setText({}, Tone::Plain);
    const Analysis& analysis = *adapter_.analysis();
    charts_->showLevels(setupAt(analysis, adapter_.scannedCriteria(), bar));
    charts_->pointTo(bar);
    const QString title = tr("%1 on %2", "a symbol and a date")
                              .arg(QString::fromStdString(analysis.series.symbol),
                                   QString::fromStdString(formatMoment(analysis.series.bars[bar].moment,
                                                                       analysis.series.isIntraday)));
    QString text = toQString(explainBar(analysis, adapter_.scannedCriteria(), bar));
    if (!std::isnan(analysis.trend.atr[bar]))
        text += ' ' + tr("True range %1, ATR %2.")
                          .arg(QLocale().toString(analysis.trend.trueRange[bar], 'g', rangeDigits),
                               QLocale().toString(analysis.trend.atr[bar], 'g', rangeDigits));
    explanation_->setText(title + '\n' + text, Tone::Plain);
}

std::string Page::boardText() const {
    return adapter_.analysis() == nullptr ? pricesCsv({}) : pricesCsv({&adapter_.analysis()->series, 1});
}

ExportFormat Page::setupsFormat(bool withSequels) const {
    return {withSequels ? tr("Set-ups and what followed") : tr("Set-ups"), "csv",
            [this, withSequels]() -> ExportFormat::Writer {
                return [withSequels, hits = adapter_.findings().hits,
                        criteria = adapter_.scannedCriteria()](const Progress&) {
                    std::string text = setupsCsvHeader(criteria, withSequels);
                    for (const Findings::Hit& hit : hits)
                        text += setupsCsvRows({&hit.setup, 1}, withSequels);
                    return text;
                };
            }};
}

ExportFormat Page::indicatorsFormat() const {
    return {tr("This symbol's indicators"), "csv", [this]() -> ExportFormat::Writer {
                if (adapter_.analysis() == nullptr)
                    throw InputError(Message("There are no prices to export."));
                const Criteria& criteria = adapter_.scannedCriteria();
                std::vector averages{criteria.average};
                if (const std::optional<Average> extra = criteria_->extraAverage())
                    averages.push_back(*extra);
                return [analysis = adapter_.analysis(), criteria, averages](const Progress&) {
                    return indicatorsCsv(
                        analysis->series,
                        indicatorColumns(analysis->series, averages, criteria.adxPeriod, criteria.ties));
                };
            }};
}

std::vector<ExportFormat> Page::exportFormats() const {
    return {setupsFormat(), indicatorsFormat(),
            ExportFormat::quick(tr("This symbol's prices"), "txt", [this] { return boardText(); }),
            ExportFormat::quick(tr("The charts"), "png", [this] { return charts_->toPng(); }),
            setupsFormat(true)};
}

Json Page::saveState() const {
    Json state = adapter_.save();
    const std::optional<Average> extra = criteria_->extraAverage();
    state["also_chart"] = extra ? nameOf(*extra) : std::string();
    return state;
}

void Page::restoreState(const Json& state) {
    const std::optional<Average> extra = parseAverage(readString(state, "also_chart"));
    adapter_.restore(state);
    criteria_->setExtraAverage(extra);
}

} // namespace parlor::stocks
