#include "tests/widgets/support/window.h"

#include "all_tabs.h"

#include <QtWidgets>

namespace parlor {

/// The window with a Mac's shortcuts, on any platform. Qt::CTRL stands for Command, and Qt::META for Control.
class CommonMacTest : public QObject {
    Q_OBJECT

    /// The keys of each command in the menus and on the open page.
    static QList<QList<QKeySequence>> commandsOf(const test::Window& window) {
        QList<QList<QKeySequence>> commands;
        for (const QAction* action : window.main().findChildren<QAction*>())
            commands.append(action->shortcuts());
        for (const QShortcut* shortcut : window.main().findChildren<QShortcut*>())
            commands.append(shortcut->keys());
        commands.removeAll(QList<QKeySequence>());
        return commands;
    }

    static bool isOnALaptop(Qt::Key key) {
        return (key >= Qt::Key_Space && key <= Qt::Key_AsciiTilde) ||
               (key >= Qt::Key_Left && key <= Qt::Key_Down) || key == Qt::Key_Tab || key == Qt::Key_Return ||
               key == Qt::Key_Escape || key == Qt::Key_Backspace;
    }

    static bool isTakenByMacOs(QKeyCombination keys) {
        static const QList<QKeySequence> taken = QKeySequence::listFromString(
            "Ctrl+Tab; Ctrl+Shift+Tab; Ctrl+H; Ctrl+M; Ctrl+Space; Ctrl+`; Ctrl+?; Ctrl+Shift+Q; "
            "Ctrl+Shift+3; "
            "Ctrl+Shift+4; Ctrl+Shift+5; Meta+Space; Meta+Left; Meta+Right; Meta+Up; Meta+Down");
        const bool typesACharacter =
            keys.keyboardModifiers() == Qt::AltModifier && keys.key() <= Qt::Key_AsciiTilde;
        return typesACharacter || taken.contains(QKeySequence(keys));
    }

private slots:
    void initTestCase() { setKeyboard(Keyboard::Mac); }

    void everyCommandHasKeysThatAMacLaptopGivesIt_data() {
        QTest::addColumn<QString>("id");
        for (const Tab& tab : allTabs())
            QTest::newRow(qPrintable(tab.id)) << tab.id;
    }

    void everyCommandHasKeysThatAMacLaptopGivesIt() {
        QFETCH(QString, id);
        const test::Window window(id);
        QList<QKeySequence> withCommand;
        for (const QList<QKeySequence>& keys : commandsOf(window)) {
            // The keypad's Enter only ever stands beside Return.
            QVERIFY2(isOnALaptop(keys.front()[0].key()) || keys.front() == Qt::Key_Enter,
                     qPrintable(keys.front().toString()));
            for (const QKeySequence& each : keys) {
                QVERIFY2(!isTakenByMacOs(each[0]) && !withCommand.contains(each),
                         qPrintable(each.toString()));
                if (each[0].keyboardModifiers().testFlag(Qt::ControlModifier))
                    withCommand.append(each);
            }
        }
        QVERIFY(withCommand.size() > 20);
        for (const KeyHelp& help : window.page().keys())
            QVERIFY2(!help.keys.contains(QRegularExpression("F\\d|Del|Home|End|Pg|Page|Enter|Right click")),
                     qPrintable(help.keys));
    }

    void onlyQuitAndAboutMoveToTheApplicationMenu() {
        const test::Window window(allTabs().front().id);
        QList<QAction::MenuRole> roles;
        for (const QMenu* menu : window.main().menuBar()->findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                if (!action->isSeparator() && !action->text().isEmpty() && action->menu() == nullptr &&
                    action->menuRole() != QAction::NoRole)
                    roles.append(action->menuRole());
            }
        }
        QCOMPARE(roles, QList({QAction::QuitRole, QAction::AboutRole}));
    }

    void commandKeysChangeTabsAndControlClickFlags() {
        const std::vector<Tab> tabs = allTabs();
        if (tabs.size() < 3 || tabs[2].id != "mines")
            QSKIP("This needs Minesweeper in its usual place");
        const test::Window window(tabs.front().id);
        window.press(Qt::Key_2, Qt::ControlModifier);
        window.press(Qt::Key_Tab, Qt::MetaModifier);
        QCOMPARE(window.page().tab().id, "mines");
        // This is how Qt passes on a Control-click.
        auto& board = window.find<GridView>();
        test::clickCell(board, {1, 1}, Qt::RightButton, Qt::MetaModifier);
        QCOMPARE(board.describeCell({1, 1}), "flag");
        window.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(window.page().panel().notice().tone(), Tone::Hint);
    }
};

PARLOR_TEST(CommonMacTest)

} // namespace parlor

#include "common_mac_test.moc"
