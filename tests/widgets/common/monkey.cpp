#include "tests/widgets/common/monkey.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>

namespace parlor::test {
namespace {

void dismissDialogs() {
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (auto* dialog = qobject_cast<QDialog*>(top); dialog != nullptr && dialog->isVisible())
            dialog->reject();
    }
}

} // namespace

Monkey::Monkey(const Window& window, std::uint64_t seed) : window_(window), rng_(seed) {
    QObject::connect(&dismisser_, &QTimer::timeout, dismissDialogs);
    dismisser_.start(20);
}

void Monkey::act() {
    static constexpr std::array commands{PageCommand::Undo, PageCommand::Undo,     PageCommand::Redo,
                                         PageCommand::Hint, PageCommand::Hint,     PageCommand::Restart,
                                         PageCommand::New,  PageCommand::BringBack};
    const int choice = rng_.below(20);
    if (choice == 0)
        window_.page().commandTarget().perform(rng_.pick(commands));
    else if (choice < 12)
        click();
    else
        pressKey();
    dismissDialogs();
    QCoreApplication::processEvents();
}

void Monkey::click() {
    QWidget* target = &window_.page();
    const int x = rng_.below(target->width());
    const int y = rng_.below(target->height());
    QPoint position(x, y);
    if (QWidget* child = target->childAt(position)) {
        position = child->mapFrom(target, position);
        target = child;
    }
    const Qt::MouseButton button = rng_.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
    const QPoint drag = rng_.below(6) == 0 ? QPoint(rng_.between(-90, 90), 40) : QPoint();
    const QPointer<QWidget> pressed = target;
    QTest::mousePress(target, button, {}, position);
    if (pressed && !drag.isNull())
        QTest::mouseMove(target, position + drag);
    if (pressed)
        QTest::mouseRelease(target, button, {}, position + drag);
}

void Monkey::pressKey() {
    static constexpr std::array special{Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                        Qt::Key_Space,     Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete,
                                        Qt::Key_Backspace, Qt::Key_Period};
    const int kind = rng_.below(4);
    const int key = kind < 2    ? rng_.pick(special)
                    : kind == 2 ? Qt::Key_0 + rng_.below(10)
                                : Qt::Key_A + rng_.below(26);
    // The tab bar would take the arrows to another page.
    if (!window_.page().isAncestorOf(QApplication::focusWidget()))
        window_.page().setFocus();
    QWidget* focused = window_.page().focusWidget();
    QTest::keyClick(focused != nullptr ? focused : &window_.page(), static_cast<Qt::Key>(key));
}

void Monkey::freeze() const {
    window_.main().hide();
    window_.page().commandTarget().setPaused(true);
    for (QPushButton* button : window_.page().findChildren<QPushButton*>()) {
        if (button->parentWidget()->inherits("parlor::JobBar"))
            button->click();
    }
    QCoreApplication::processEvents();
}

int numberFromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

} // namespace parlor::test
