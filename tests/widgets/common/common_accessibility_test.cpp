#include "core/text/json.h"
#include "tests/widgets/common/tour.h"
#include "widgets/chart/data_table.h"
#include "widgets/kit/tween.h"

#include "all_tabs.h"

#include <QtWidgets>

namespace parlor {

/// What tests/accessibility/bus.py checks on a real bus, asked of Qt's accessible objects directly, and in
/// every mode and dialog too.
class CommonAccessibilityTest : public QObject {
    Q_OBJECT

    static void addTabRows() {
        QTest::addColumn<QString>("id");
        for (const Tab& tab : allTabs())
            QTest::newRow(qPrintable(tab.id)) << tab.id;
    }

    static bool hasTab(const QString& id) { return std::ranges::count(allTabs(), id, &Tab::id) > 0; }
    static QAccessibleInterface& accessible(QWidget& widget) {
        return *QAccessible::queryAccessibleInterface(&widget);
    }

    /// Every cell's name, and what each painted view says of itself.
    static QStringList readBoard(const test::Window& window) {
        QStringList lines;
        for (QWidget* widget : window.page().findChildren<QWidget*>()) {
            const QAccessibleInterface& view = accessible(*widget);
            if (widget->isVisible() &&
                (view.role() == QAccessible::Canvas || view.role() == QAccessible::Chart))
                lines += view.text(QAccessible::Description);
            for (int cell = 0;
                 widget->isVisible() && view.role() == QAccessible::Table && cell < view.childCount(); ++cell)
                lines += view.child(cell)->text(QAccessible::Name);
        }
        return lines;
    }

    static QString lastAnnounced(const test::Window& window) {
        const auto* announcer = window.main().findChild<QWidget*>("announcer");
        return announcer != nullptr ? announcer->accessibleName() : QString();
    }

    static void pressNamed(const test::Window& window, const QString& name) {
        window.press(QKeySequence(name)[0].key());
        window.waitUntilIdle();
    }

    static QStringList faultsOfTabOrder(QWidget& top) {
        QStringList faults;
        QWidget* const focused = top.focusWidget();
        QList<QWidget*> reached;
        do {
            reached += top.focusWidget();
            QTest::keyClick(reached.back() != nullptr ? reached.back() : &top, Qt::Key_Tab);
        } while (!reached.contains(top.focusWidget()));
        // The first may be somewhere that only a click leads to.
        if (reached.indexOf(top.focusWidget()) > 1)
            faults += "Tab is trapped at " + test::placeOf(*top.focusWidget());

        for (QWidget* widget : top.findChildren<QWidget*>()) {
            if (widget->window() != &top || !widget->isVisible() || !widget->isEnabled() ||
                widget->focusProxy() != nullptr)
                continue;
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const QList<QAbstractButton*> group =
                button != nullptr && button->group() != nullptr && button->isCheckable()
                    ? button->group()->buttons()
                    : QList<QAbstractButton*>();
            const bool isReached =
                reached.contains(widget) ||
                std::ranges::any_of(group, [&](QWidget* other) { return reached.contains(other); });
            if ((widget->focusPolicy() == Qt::NoFocus && group.empty()) || widget->inherits("QLabel"))
                continue;
            if (!isReached)
                faults += "Tab never reaches " + test::placeOf(*widget);
            if (accessible(*widget).text(QAccessible::Name).isEmpty() && widget->accessibleName().isEmpty())
                faults += "No name: " + test::placeOf(*widget);
            if (accessible(*widget).role() == QAccessible::Client)
                faults += "No role: " + test::placeOf(*widget);
        }
        if (focused != nullptr)
            focused->setFocus();
        return faults;
    }

    static void checkTabOrder(const test::Window& window, decltype(test::tourTab) tour) {
        QStringList faults;
        tour(window, [&](QWidget& top) {
            if (qobject_cast<QMenu*>(&top) == nullptr)
                faults += faultsOfTabOrder(top);
        });
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    static QString legendOf(const test::Window& window) {
        QStringList texts;
        for (const QLabel* label :
             window.page().panel().findChild<QWidget*>("legend")->findChildren<QLabel*>())
            texts += label->text();
        return texts.join(' ');
    }

private slots:
    void aMoveByKeysIsReadAndAnnounced_data() { addTabRows(); }

    void aMoveByKeysIsReadAndAnnounced() {
        QFETCH(QString, id);
        if (id == "quest" && !hasTab("maze"))
            QSKIP("The first stage is a maze");
        const Json move = parseJson(test::contents(PARLOR_SOURCE_DIR "/tests/inputs/" + id + "/keys.json"));
        const auto field = [&](const char* name) { return QString::fromStdString(move.value(name, "")); };
        const test::Window window(id);
        for (const QString& key : field("first").split(' ', Qt::SkipEmptyParts))
            pressNamed(window, key);
        const QStringList before = readBoard(window);
        const auto hasChanged = [&] {
            return std::ranges::any_of(readBoard(window).filter(QRegularExpression(field("board"))),
                                       [&](const QString& line) { return !before.contains(line); });
        };
        for (const QString& key : (field("keys") + ' ').repeated(4).split(' ', Qt::SkipEmptyParts)) {
            if (!hasChanged())
                pressNamed(window, key);
        }
        QVERIFY2(hasChanged(), qPrintable(readBoard(window).join('\n').left(400)));
        QTRY_VERIFY2(lastAnnounced(window).contains(QRegularExpression(field("heard"))),
                     qPrintable(lastAnnounced(window)));
    }

    void tabReachesEveryControlAndEachHasANameAndARole_data() { addTabRows(); }

    void tabReachesEveryControlAndEachHasANameAndARole() {
        QFETCH(QString, id);
        checkTabOrder(test::Window(id), test::tourTab);
    }

    void soDoesItInTheSharedDialogs() { checkTabOrder(test::Window(allTabs().front().id), test::tourWindow); }

    void secretsAreNotReadOutAndCopyingThemIsHelp() {
        if (!hasTab("mines") || !hasTab("mastermind"))
            QSKIP("This needs Minesweeper and Mastermind");
        const test::Window window("mines");
        window.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!window.page().round().helped);
        pressNamed(window, "Space");
        QVERIFY(readBoard(window).filter("covered").size() >= 10);
        QCOMPARE(readBoard(window).filter(QRegularExpression("\\d, (covered|blank|\\d)$")),
                 readBoard(window));
        QVERIFY(!window.page().round().helped);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(window.page().round().helped);
        QTRY_VERIFY(lastAnnounced(window).contains("counts as helped"));

        window.main().showTab("mastermind");
        window.waitUntilIdle();
        QCOMPARE(readBoard(window).filter(QRegularExpression("^the code, peg \\d, hidden$")).size(), 4);
        VERIFY_CONTAINS(window.exported("csv"), "Position");
        QVERIFY(!window.page().round().helped);
        VERIFY_CONTAINS(window.exported("txt"), "Secret");
        QVERIFY(window.page().round().helped);
    }

    void arrowsAndScreenReadersWorkChoicesAndTheLegendFollows() {
        if (!hasTab("queens"))
            QSKIP("This needs Queens");
        const test::Window window("queens");
        const auto button = [&](const QString& text) -> QAbstractButton& {
            const QList<QAbstractButton*> all = window.page().findChildren<QAbstractButton*>();
            return **std::ranges::find(all, text, &QAbstractButton::text);
        };
        accessible(button("Show attacked squares"))
            .actionInterface()
            ->doAction(QAccessibleActionInterface::toggleAction());
        QVERIFY(readBoard(window).front().endsWith("empty"));

        VERIFY_CONTAINS(legendOf(window), "Place or lift");
        QCOMPARE(accessible(button("Play")).role(), QAccessible::RadioButton);
        button("Play").setFocus();
        window.press(Qt::Key_Right);
        QCOMPARE(window.status(), "Backtracking");
        QCOMPARE(legendOf(window), keyName(Qt::Key_Space) + " Run or pause");
        QVERIFY(button("Watch").hasFocus());
        window.press(Qt::Key_Left);
        VERIFY_CONTAINS(legendOf(window), "Place or lift");
    }

    void aTableSortsByKeys() {
        DataTable table;
        table.setContent({"N"}, 3, [](int row, int) { return TableCell(QString::number(row), row); });
        table.setCurrentRow(0);
        QTest::keyClick(&table, Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(table.toCsv(), "N\n2\n1\n0\n");
    }

    void reducedMotionMakesATransitionACut() {
        QWidget widget;
        widget.show();
        Tween tween(&widget);
        for (const bool reduced : {false, true}) {
            setReducedMotion(reduced);
            tween.start(60000);
            QCOMPARE(tween.running(), !reduced);
        }
    }

    void largerTextIsKeptForTheNextStart() {
        test::Window window(allTabs().front().id);
        const double usual = window.page().font().pointSizeF();
        for (const int percent : {200, 100}) {
            window.main().chooseTextSize(percent);
            window.reopen();
            QCOMPARE(window.page().font().pointSizeF(), usual * percent / 100);
        }
    }

    void storedLevelsHaveTitles() {
        const Tab tab{
            .id = {},
            .title = {},
            .extensions = {},
            .levelWords = {
                {"no-guess", "sure"}, {"poison%1", "%1 toxic"}, {"%1", "mines: %1"}, {"level %1", "No. %1"}}};
        QCOMPARE(tab.titleOfLevel("poison5-9x9-no-guess"), "5 toxic · 9×9 · Sure");
        QCOMPARE(tab.titleOfLevel("30x16-99"), "30×16 · Mines: 99");
        QCOMPARE(tab.titleOfLevel("level 3-5+0"), "No. 3 · 5+0");
        QCOMPARE(tab.titleOfLevel(""), "");
    }
};

PARLOR_TEST(CommonAccessibilityTest)

} // namespace parlor

#include "common_accessibility_test.moc"
