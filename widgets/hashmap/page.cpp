#include "widgets/hashmap/page.h"

#include "core/text/decoding.h"
#include "widgets/hashmap/board.h"
#include "widgets/kit/wording.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QShortcut>

#include <algorithm>

namespace parlor::hashmap {
namespace {

using MoveKind = TracedMap::Move::Kind;

} // namespace

Page::Page() : ToolPage({PageCommand::New, PageCommand::Undo, PageCommand::Redo}) {
    auto* board = new Board(adapter_);
    setBoard(board);
    addKeyControls();
    addPlayback();
    addMapControls();
    describeForHelp();
    renameNew(tr("Clear", "empty the map"));
    setFocusProxy(key_);

    connect(&adapter_, &Adapter::mapChanged, this, &Page::showStats);
    connect(&job(), &Job::abandoned, this, &Page::showStats);
    connect(&adapter_, &Adapter::mapChanged, this, [this] { restored_ = {}; });
    // The map that was to come stays on the shelf.
    connect(&restoring_, &Job::abandoned, this, [this] { perform(PageCommand::New); });
    connect(&restoring_, &Job::failed, this, [this](const Message& cause) {
        perform(PageCommand::New);
        panel().say(toQString(cause), Tone::Error);
    });
    connect(board, &Board::stepped, this, [this] { playback_->setRunning(false); });
    connect(&board->tree(), &TreeView::keyChosen, this, [this](const std::string& key) {
        key_->setText(QString::fromStdString(key));
        adapter_.showKey(key);
    });
    connect(&board->tree(), &TreeView::deletePressed, this, [this] { changeKey(MoveKind::Erase); });
    showStats();
}

void Page::addKeyControls() {
    constexpr int severalWords = 10;
    Controls& controls = panel().controls();
    key_ = new QLineEdit;
    value_ = new QLineEdit;
    controls.addRow({key_, value_});
    value_->setAccessibleName(tr("Value"));
    value_->setPlaceholderText(tr("Its value"));
    value_->installEventFilter(this);
    connect(value_, &QLineEdit::returnPressed, this, [this] { changeKey(MoveKind::Insert); });
    key_->setAccessibleName(tr("Key"));
    key_->installEventFilter(this);
    key_->setPlaceholderText(tr("Type a key"));
    connect(key_, &QLineEdit::returnPressed, this, [this] { changeKey(MoveKind::Insert); });
    const auto addShortcut = [this](const QList<QKeySequence>& keys, std::function<void()> action) {
        (new QShortcut(keys.front(), this, std::move(action), Qt::WidgetWithChildrenShortcut))->setKeys(keys);
    };
    addShortcut({Qt::CTRL | Qt::Key_F}, [this] { findKey(); });
    addShortcut({Qt::SHIFT | Qt::Key_Return}, [this] { changeKey(MoveKind::Erase); });
    addShortcut(keysOf(Shortcut::StepOn), [this] { playback_->step(); });
    addShortcut(keysOf(Shortcut::StepBack), [this] {
        playback_->setRunning(false);
        adapter_.showStep(adapter_.step() - 1);
    });
    controls.addRow({makePrimary(makeButton(tr("Insert"), [this] { changeKey(MoveKind::Insert); })),
                     makeButton(tr("Find"), [this] { findKey(); }),
                     makeButton(tr("Delete"), [this] { changeKey(MoveKind::Erase); })});
    controls.addRow({makeButton(tr("Add a word"), [this] { conclude(adapter_.insertWords(1)); }),
                     makeButton(tr("Add ten"), [this] { conclude(adapter_.insertWords(severalWords)); })});
    hash_ = controls.addChoice(tr("Hash", "the hash function"),
                               {tr("lookup3"), tr("Byte sum (weak)"), tr("First byte (weak)"),
                                tr("Length (weak)"), tr("Always 0 (worst)"), tr("k mod m (numbers)")},
                               [this](int) { changeHash(); });
    modulus_ = controls.addNumber(tr("m", "the m of k mod m"), 1, ChosenHash::largestModulus,
                                  [this](int) { changeHash(); });
    modulus_->setKeyboardTracking(false);
}

bool Page::eventFilter(QObject* watched, QEvent* event) {
    if ((watched != key_ && watched != value_) || event->type() != QEvent::ShortcutOverride)
        return false;
    // The field nearly always has the focus, and would keep these from the map.
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
           (key->matches(QKeySequence::Paste) &&
            QGuiApplication::clipboard()->text().trimmed().contains('\n'));
}

void Page::addPlayback() {
    constexpr double usualStepsPerSecond = 1;
    constexpr double mostStepsPerSecond = 20;
    playback_ = panel().controls().add(new PlaybackBar(usualStepsPerSecond, mostStepsPerSecond));
    connect(playback_, &PlaybackBar::advance, this,
            [this](int steps) { adapter_.showStep(adapter_.step() + steps); });
    connect(playback_, &PlaybackBar::runningChanged, this, [this](bool running) {
        if (running && adapter_.lesson().empty())
            conclude(adapter_.insertWords(1));
        else if (running && adapter_.step() == adapter_.lastStep())
            adapter_.showStep(0);
    });
    connect(&adapter_, &Adapter::pictureChanged, this, [this] {
        if (adapter_.step() >= adapter_.lastStep())
            playback_->setRunning(false);
    });
}

void Page::addMapControls() {
    constexpr int suggestedReservation = 1000;
    Controls& controls = panel().controls();
    usedBuckets_ = controls.addFact(tr("Buckets in use"));
    fullest_ = controls.addFact(tr("Most keys in a bucket"));
    tallest_ = controls.addFact(tr("Levels of the tallest tree"));
    meanDepth_ = controls.addFact(tr("Comparisons to find a key"));
    Controls* more = controls.addFold(tr("Files and capacity"));
    more->addButton(tr("Load keys…"), [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Load keys, one a line"));
            !path.isEmpty())
            openFiles({path});
    });
    QSpinBox* room =
        more->addNumber(tr("Room for", "labels a number of keys"), 1, TracedMap::keyLimit, [](int) {});
    room->setValue(suggestedReservation);
    more->addButton(tr("Reserve", "a verb: make room"),
                    [this, room] { conclude(adapter_.play({MoveKind::Reserve, {}, room->value()})); });
}

void Page::describeForHelp() {
    setHelp({tr("A key's hash picks its bucket, and each bucket is a red-black tree. Insert, find or delete "
                "a key to watch every comparison, rotation and recolouring, with its reason."),
             tr("lookup3 spreads keys so well that few trees have more than two. Choose a weak hash to crowd "
                "them: even with every key in one bucket, the tree's height grows only with the logarithm of "
                "their number."),
             tr("Open or paste text to load one key a line, with its value after a tab. With k mod m, type a "
                "whole list of numbers at once. Clear empties the map. Changing the hash places "
                "the same keys again, and starts Undo afresh.")},
            {{keyName(Qt::Key_Return), tr("Insert the typed key")},
             {keyName(Qt::CTRL | Qt::Key_F), tr("Find it")},
             {keyName(Qt::SHIFT | Qt::Key_Return), tr("Delete it")},
             {keyName(Shortcut::StepBack) + ", " + keyName(Shortcut::StepOn), tr("Step back and on")},
             {tr("Arrows"), tr("Choose a bucket; in the tree, go to a child or the parent")},
             {keyName(Qt::Key_Delete), tr("In the tree, delete the chosen key")}});
}

std::string Page::typedKey() {
    std::string key = key_->text().trimmed().toStdString();
    if (key.empty()) {
        panel().say(tr("Type a key first, or click one in the tree."), Tone::Hint);
        key_->setFocus();
    }
    return key;
}

void Page::changeKey(MoveKind kind) {
    const std::string key = typedKey();
    if (key.empty())
        return;
    const std::string value = value_->text().trimmed().toStdString();
    const Message objection = kind == MoveKind::Insert
                                  ? adapter_.insertAll(keysIn(key, adapter_.table().hashFunction()), value)
                                  : adapter_.play({kind, key});
    if (objection.empty())
        value_->clear();
    else
        adapter_.find(key);
    if (value_->hasFocus())
        key_->setFocus();
    key_->selectAll();
    conclude(objection);
}

void Page::findKey() {
    const std::string key = typedKey();
    if (key.empty())
        return;
    adapter_.find(key);
    key_->selectAll();
    panel().say(toQString(adapter_.lesson().back().text));
    playback_->setRunning(true);
}

void Page::conclude(const Message& objection) {
    playback_->setRunning(adapter_.step() < adapter_.lastStep());
    if (!objection.empty()) {
        panel().say(toQString(objection), Tone::Warning);
        return;
    }
    // A map that is still being rebuilt would arrive without this change.
    job().cancel();
    noteEdit();
}

void Page::changeHash() {
    const ChosenHash hash(static_cast<HashKind>(hash_->currentIndex()), modulus_->value());
    if (hash == adapter_.history().current().hash()) {
        job().cancel();
        return;
    }
    job().start(
        tr("Placing the keys"),
        [hash, table = adapter_.table()](const JobContext& context) {
            // Words have no remainder, so their map goes to the shelf and an empty one starts.
            const bool fits = std::ranges::all_of(
                table, [&](const KeyTable::Entry& entry) { return hash.objectionTo(entry.key).empty(); });
            return History(TracedMap(hash, fits ? toLines(table) : "", context));
        },
        [this](History<TracedMap> history) {
            startWith(std::move(history));
            noteEdit();
        });
}

void Page::startWith(History<TracedMap> history) {
    beginDocument();
    setWaiting(false);
    adapter_.reset(std::move(history));
}

void Page::setWaiting(bool isWaiting) {
    restoring_.cancel();
    isWaiting_ = isWaiting;
    boardWidget().setDisabled(isWaiting);
    panel().controls().setDisabled(isWaiting);
}

void Page::run(PageCommand command) {
    if (command == PageCommand::New)
        startWith(History(hasStarted() ? TracedMap(adapter_.history().current().hash()) : sampleTracedMap()));
    else if (command == PageCommand::Undo)
        adapter_.undo();
    else
        adapter_.redo();
}

void Page::importDocument(const Document& document) {
    job().start(
        tr("Placing the keys"),
        [bytes = document.bytes, limit = tab().byteLimit,
         hash = adapter_.history().current().hash()](const JobContext& context) {
            const std::string text = decodeText(bytes, limit);
            return History(TracedMap(hashInTitle(text).value_or(hash), text, context));
        },
        [this](History<TracedMap> history) {
            startWith(std::move(history));
            panel().say(tr("Keys loaded: %1. Repeats left out: %2.")
                            .arg(groupedCount(adapter_.stats().keys), groupedCount(adapter_.stats().repeats)),
                        Tone::Good);
        });
}

std::string Page::boardText() const {
    return isWaiting_ ? toKeyFile(readTracedMap(restored_).current().table()) : toKeyFile(adapter_.table());
}

Json Page::saveState() const {
    return restored_.is_null() ? writeTracedMap(adapter_.history()) : restored_;
}

void Page::restoreState(const Json& state) {
    if (isQuickToRead(state)) {
        History<TracedMap> history = readTracedMap(state);
        setWaiting(false);
        adapter_.reset(std::move(history));
        return;
    }
    adapter_.reset(History(TracedMap()));
    setWaiting(true);
    restored_ = state;
    panel().setStatus(tr("Reading the keys"));
    restoring_.start(
        tr("Reading the keys"),
        [state](const JobContext&) {
            History<TracedMap> history = readTracedMap(state);
            const Stats stats = measure(history.current().table());
            return std::pair(std::move(history), stats);
        },
        [this](std::pair<History<TracedMap>, Stats> read) {
            Json same = std::move(restored_);
            setWaiting(false);
            adapter_.reset(std::move(read.first), read.second);
            restored_ = std::move(same);
            if (isVisible())
                setFocus();
            noteChange();
        });
}

Summary Page::summary() const {
    Summary summary = ToolPage::summary();
    summary.moves = isWaiting_ ? round().changes : summary.moves;
    return summary;
}

void Page::showStats() {
    const Stats& stats = adapter_.stats();
    panel().setStatus(
        toQString(Message::plural(stats.keys, "%1 key", "%1 keys", formatGrouped(stats.keys))),
        toQString(Message::plural(stats.buckets, "%1 bucket, room for %2", "%1 buckets, room for %2",
                                  formatGrouped(stats.buckets), formatGrouped(adapter_.table().capacity()))));
    hash_->setCurrentIndex(static_cast<int>(adapter_.table().hashFunction().kind));
    showNumber(*modulus_, adapter_.table().hashFunction().modulus);
    modulus_->parentWidget()->setVisible(adapter_.table().hashFunction().kind == HashKind::Modulo);
    usedBuckets_->setText(groupedCount(stats.usedBuckets));
    fullest_->setText(groupedCount(stats.fullest));
    tallest_->setText(QString::number(stats.tallest));
    meanDepth_->setText(toQString(formatDecimal(stats.meanDepth, 2)));
}

} // namespace parlor::hashmap
