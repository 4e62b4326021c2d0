#include "all_tabs.h"
#include "app/gui/window/file_routing.h"
#include "tests/support/archive.h"
#include "tests/widgets/support/window.h"
#include "widgets/io/files.h"
#include "widgets/io/folders.h"
#include "widgets/kit/painting.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>
#include <QUrl>
#include <QWindow>

namespace parlor {

/// What every tab promises, checked for each in turn.
class CommonContractTest : public QObject {
    Q_OBJECT

    static QString tabId() {
        QFETCH_GLOBAL(QString, id);
        return id;
    }

    static std::string stateOf(const test::Window& window) { return toText(window.page().snapshot().state); }

    /// Goes through the native window, so that Qt chooses the widget that gets the drop.
    static void dropOnThePage(const test::Window& window, const QMimeData& mime) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        using DragPoint = QPointF;
#else
        using DragPoint = QPoint;
#endif
        const DragPoint place = window.page().mapTo(&window.main(), window.page().rect().center());
        QDragEnterEvent enter(place, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.main().windowHandle(), &enter);
        QDropEvent drop(place, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.main().windowHandle(), &drop);
        window.waitUntilIdle();
    }

    static std::map<const QWidget*, QRect> placesOfControls(const test::Window& window) {
        // Each level of nested layouts takes a turn of the event loop.
        for (int turn = 0; turn < 10; ++turn)
            QCoreApplication::processEvents();
        std::map<const QWidget*, QRect> places;
        const SidePanel& panel = window.page().panel();
        for (const QWidget* each : window.page().findChildren<QWidget*>()) {
            if (each->isVisible() &&
                (each->focusPolicy() != Qt::NoFocus || each->inherits("QAbstractButton")) &&
                !panel.footer().isAncestorOf(each))
                places[each] = {each->mapTo(&window.page(), QPoint()), each->size()};
        }
        return places;
    }

    static bool boardHasTheKeys(const test::Window& window) {
        const QWidget* wanted = &window.page();
        while (wanted->focusProxy() != nullptr)
            wanted = wanted->focusProxy();
        return wanted != &window.page() && wanted == QApplication::focusWidget();
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Tab& tab : allTabs())
            QTest::newRow(qPrintable(tab.id)) << tab.id;
    }

    void hasAnIconHelpAndAStatus() {
        const test::Window window(tabId());
        QVERIFY(!art(tabId() + "/icon", {20, 20}).isNull());
        QVERIFY(!window.page().rules().empty());
        QVERIFY(!window.page().keys().empty());
        QVERIFY(!window.status().isEmpty());
        QVERIFY(window.page().isAncestorOf(QApplication::focusWidget()));
    }

    void fitsTheSmallestWindowInBothThemes() {
        const test::Window window(tabId());
        window.main().resize(window.main().minimumSize());
        window.main().setTheme(ThemeChoice::Light);
        window.waitUntilIdle();
        const QImage light = window.page().grab().toImage();
        window.main().setTheme(ThemeChoice::Dark);
        window.waitUntilIdle();
        QVERIFY(window.page().grab().toImage() != light);
        for (const QScrollArea* area : window.page().findChildren<QScrollArea*>())
            QVERIFY(!area->isVisible() || area->horizontalScrollBar()->maximum() == 0);
    }

    void noControlMovesForAMessage() {
        const test::Window window(tabId());
        SidePanel& panel = window.page().panel();
        for (const QSize size : {QSize(1120, 900), window.main().minimumSize()}) {
            window.main().resize(size);
            panel.say({});
            panel.setStatus("Ready", "One line");
            window.waitUntilIdle();
            const auto before = placesOfControls(window);
            QVERIFY(before.size() > 2);
            panel.say(QString("A long message. ").repeated(20), Tone::Warning);
            panel.setStatus("Ready", "A line that is long enough to go on into a second");
            window.waitUntilIdle();
            for (const auto& [control, place] : placesOfControls(window))
                QCOMPARE(place, before.contains(control) ? before.at(control) : place);
        }
    }

    void noLineOfTheLegendIsCut() {
        const test::Window window(tabId());
        int linesSeen = 0;
        for (int height = window.main().minimumHeight(); height < 1100; height += 29) {
            window.main().resize(window.main().minimumWidth(), height);
            window.page().panel().say(height % 2 == 0 ? "A message." : "");
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            const auto* legend = window.page().panel().findChild<QWidget*>("legend");
            for (const QLabel* line : legend->findChildren<QLabel*>()) {
                const QRect seen =
                    (line->visibleRegion() & legend->mask().translated(-line->pos())).boundingRect();
                QVERIFY2(seen.isEmpty() || seen.height() == line->height(), qPrintable(line->text()));
                linesSeen += seen.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(linesSeen > 0);
    }

    void columnsKeepApart() {
        constexpr int leastPadding = 4;
        const test::Window window(tabId());
        for (const QTableView* table : window.page().findChildren<QTableView*>())
            QVERIFY(table->style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, table) >=
                    leastPadding);
    }

    void splittersAreSeenAndRemembered() {
        test::Window window(tabId());
        const auto findSplitter = [&] { return window.page().findChild<QSplitter*>(); };
        if (findSplitter() == nullptr)
            return;
        if (!findSplitter()->isVisible())
            window.click("Program");
        window.waitUntilIdle();
        QSplitterHandle* handle = findSplitter()->handle(1);
        const QPoint middle = handle->rect().center();
        const QImage look = handle->grab().toImage();
        QVERIFY(look.pixel(middle) != look.pixel(0, 0));
        const int before = handle->y();
        QTest::mousePress(handle, Qt::LeftButton, {}, middle);
        QTest::mouseMove(handle, middle - QPoint(0, 40));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, middle);
        const int dragged = handle->y();
        QVERIFY(dragged < before - 20);
        window.reopen();
        QVERIFY(std::abs(findSplitter()->handle(1)->y() - dragged) <= 2);
    }

    void aNewGameTakesTheKeys() {
        const test::Window window(tabId());
        for (const auto& [command, key] :
             {std::pair{PageCommand::New, Qt::Key_N}, {PageCommand::Daily, Qt::Key_D}}) {
            if (!window.page().can(command))
                continue;
            for (QWidget* control : window.page().panel().controls().findChildren<QAbstractButton*>()) {
                if (control->isVisible())
                    control->setFocus();
            }
            window.press(key, Qt::ControlModifier);
            window.waitUntilIdle();
            QVERIFY(boardHasTheKeys(window));
        }
        for (QPushButton* button : window.page().findChildren<QPushButton*>()) {
            if (button->text() == "Generate" && button->isVisible()) {
                button->setFocus();
                window.press(Qt::Key_Space);
                window.waitUntilIdle();
                QVERIFY(boardHasTheKeys(window));
            }
        }
    }

    void aDailySaysSo() {
        const test::Window window(tabId());
        if (!window.page().can(PageCommand::Daily))
            return;
        window.press(Qt::Key_D, Qt::ControlModifier);
        window.waitUntilIdle();
        QVERIFY(window.find<Placard>("Daily challenge").isVisible());
        const auto detail = [&] { return window.page().panel().statusDetail().toLower(); };
        VERIFY_CONTAINS(detail(), "daily");
        if (!window.page().can(PageCommand::Hint))
            return;
        window.page().perform(PageCommand::Hint);
        window.waitUntilIdle();
        VERIFY_CONTAINS(detail(), "daily");
        for (int moves = 0; moves < 1000 && !window.game().match().outcome(); ++moves) {
            window.game().match().playAsSolver({});
            window.waitUntilIdle();
        }
        QVERIFY(window.game().match().outcome());
        VERIFY_CONTAINS(detail(), "daily");
    }

    void aResultIsOnTheBoardAndTheNextGameOneKeyAway() {
        const test::Window window(tabId());

        if (qobject_cast<GamePage*>(&window.page()) == nullptr || tabId() == "dice")
            return;
        if (tabId() == "chess") {
            window.type("e4");
            window.press(Qt::Key_Return);
            window.waitUntilIdle();
            window.click("Resign");
        } else if (tabId() == "snake") {
            window.press(Qt::Key_Up);
            window.press(Qt::Key_P);
            QVERIFY(window.find<Placard>("Paused").isVisible());
            window.press(Qt::Key_Space);
            QTRY_VERIFY_WITH_TIMEOUT(window.game().match().outcome(), 60'000);
        }
        for (int moves = 0; moves < 1000 && !window.game().match().outcome(); ++moves) {
            window.game().match().playAsSolver({});
            if (!window.game().match().outcome())
                window.waitUntilIdle();
        }
        const Placard& placard = window.find<Placard>();
        QVERIFY(placard.isVisible());
        VERIFY_CONTAINS(placard.accessibleName() + placard.accessibleDescription(),
                        window.status().toStdString());
        QVERIFY(window.page().childAt(placard.mapTo(&window.page(), placard.rect().center())) != &placard);
        const std::uint64_t finished = window.page().round().id;
        window.press(Qt::Key_F2);
        window.waitUntilIdle();
        QVERIFY(window.page().round().id != finished);
        QVERIFY(!placard.isVisible());
    }

    void comesBackAsItWasLeft() {
        test::Window window(tabId());
        const std::string board = window.page().boardText();
        const std::string state = stateOf(window);
        window.reopen();
        QCOMPARE(window.page().boardText(), board);
        QCOMPARE(stateOf(window), state);
    }

    void aSaveInEachFormatOpensWhole() {
        const std::vector<Tab> tabs = allTabs();
        for (int version = 1; version <= saveVersion; ++version) {
            const SaveFile sample = readSaveFile(
                test::contents(test::dataPath(QString("saves/v%1/%2.json").arg(version).arg(tabId()))));
            const std::unique_ptr<TabPage> page(
                TabPage::create(*std::ranges::find(tabs, tabId(), &Tab::id), tabs));
            const auto archive = test::archiveInMemory(sample.game);
            archive->keepPart(settingsPart, sample.state);
            archive->keepGame(sample, {});
            archive->keepOpenGames({sample.round.id});
            QCOMPARE(page->start(archive).text(), "");
            // Later releases may save more, but may lose or change nothing.
            for (const Json& change : Json::diff(
                     sample.state, test::wholeState(*page, archive->scores(), archive->part(collectionPart))))
                QVERIFY2(change["op"] == "add" || change["path"] == "/version", toText(change).c_str());
            QCOMPARE(page->round().elapsed, sample.round.elapsed);
        }
    }

    /// The same rules as play-tests holds every match to, by the window's own keys and files.
    void whatLeavesTheWindowComesBackWithItsHelp() {
        const test::Window window(tabId());
        if (qobject_cast<GamePage*>(&window.page()) == nullptr || !window.page().can(PageCommand::Hint))
            return;
        window.press(Qt::Key_D, Qt::ControlModifier);
        window.game().match().playAsSolver({});
        window.waitUntilIdle();
        window.press(Qt::Key_F2);
        window.waitUntilIdle();
        const Round helped = window.page().round();
        QVERIFY(helped.helped);
        window.press(Qt::Key_C, Qt::ControlModifier);
        window.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!window.page().round().helped);
        window.press(Qt::Key_V, Qt::ControlModifier);
        window.waitUntilIdle();
        QVERIFY(window.page().round().helped);
        QCOMPARE(window.game().match().category(), "set-board");
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(window.page().round().helped, !helped.daily.empty());
    }

    void undoTakesARestartBack() {
        const test::Window window(tabId());
        if (!window.page().can(PageCommand::Restart))
            return;
        const std::string start = window.page().boardText();
        const auto move = [&] {
            if (auto* game = qobject_cast<GamePage*>(&window.page()))
                game->match().playAsSolver({});
            else
                window.type("f ");
            window.waitUntilIdle();
        };
        move();
        const std::size_t steps = tabId() == "maze" ? window.game().match().timeline().cursor() : 0;
        const std::string played = window.page().boardText();
        QVERIFY(played != start || steps > 0);
        window.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(window.page().boardText() != played || steps > 0);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.page().boardText(), played);
        QVERIFY(steps == 0 || window.game().match().timeline().cursor() == steps);
    }

    void itsTextFindsItsWayHomeAndReadsBack() {
        const test::Window window(tabId());
        const std::string board = window.page().boardText();
        const std::vector<Tab>& tabs = window.main().tabs();
        for (int from = 0; from < std::ssize(tabs); ++from) {
            QCOMPARE(tabs[tabFor(FileSample::of("board.txt", board), tabs, from)].id, tabId());
            QCOMPARE(tabs[tabForPasted(FileSample::of({}, board), tabs, from)].id, tabId());
        }
        window.page().perform(PageCommand::New);
        window.waitUntilIdle();
        window.open("board.txt", board);
        QVERIFY2(window.page().panel().notice().tone() != Tone::Error, qPrintable(window.notice()));
        QCOMPARE(window.page().boardText(), board);
    }

    void itsFileOrTextDroppedOnAnotherTabComesHome() {
        const test::Window window(tabId());
        const std::string board = window.page().boardText();
        const QString path = window.folder() + "/dropped board.txt";
        writeFile(path, board);
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        QMimeData text;
        text.setText(QString::fromStdString(board));
        const std::vector<Tab>& tabs = window.main().tabs();
        for (const QMimeData* mime : {&file, &text}) {
            window.page().perform(PageCommand::New);
            window.waitUntilIdle();
            window.main().showTab(tabs.front().id == tabId() ? tabs.back().id : tabs.front().id);
            window.waitUntilIdle();
            dropOnThePage(window, *mime);
            QCOMPARE(window.page().tab().id, tabId());
            QCOMPARE(window.page().boardText(), board);
        }
    }

    void badFilesAreNamedAndChangeNothing() {
        const test::Window window(tabId());
        const std::string state = stateOf(window);
        const std::string save = writeSaveFile(window.page().snapshot());
        const auto refusal = [&](const std::string& bytes, qint64 size = -1) {
            QFile file(window.folder() + "/bad.txt");
            if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(bytes)) < 0 ||
                (size >= 0 && !file.resize(size)))
                return QString("The test could not write its file.");
            file.close();
            window.page().openFiles({file.fileName()});
            window.waitUntilIdle();
            return window.page().panel().notice().tone() == Tone::Error ? window.notice() : QString();
        };
        VERIFY_CONTAINS(refusal(""), "empty");
        VERIFY_CONTAINS(refusal(std::string("\x7F\x01\x02\0\xFE\x03\x04\x05", 8)), "bad.txt");
        VERIFY_CONTAINS(refusal(save.substr(0, save.size() - 3)), "cut off");
        VERIFY_CONTAINS(refusal("1", qint64{3} << 30), "too large");
        QCOMPARE(stateOf(window), state);
    }

    void aSaveWithAnyPartMissingOrWrongIsRefusedOrRead() {
        const test::Window window(tabId());
        const SaveFile whole = window.page().snapshot();
        const std::string board = window.page().boardText();
        for (const auto& [key, value] : whole.state.items()) {
            for (const Json& wrong : {Json(), Json(-1), Json("?"), Json::array({1})}) {
                SaveFile damaged = whole;
                damaged.state[key] = wrong;
                window.page().open({"damaged", writeSaveFile(damaged)});
                window.waitUntilIdle();
                if (window.page().panel().notice().tone() == Tone::Error && !window.notice().isEmpty())
                    QCOMPARE(window.page().boardText(), board);
                else
                    window.page().open({"whole", writeSaveFile(whole)});
            }
        }
    }
};

PARLOR_TEST(CommonContractTest)

} // namespace parlor

#include "common_contract_test.moc"
