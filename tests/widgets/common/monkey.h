#pragma once

#include "core/common/rng.h"
#include "tests/widgets/support/window.h"

#include <QTimer>

namespace parlor::test {

/// Clicks and types at random on the open page, and dismisses whatever dialog that opens.
class Monkey {
public:
    Monkey(const Window& window, std::uint64_t seed);

    void act();
    /// Stops whatever moves by itself, so that the board can be compared.
    void freeze() const;

private:
    void click();
    void pressKey();

    const Window& window_;
    Rng rng_;
    QTimer dismisser_;
};

/// A number from the environment, for runs far longer than the usual.
int numberFromEnvironment(const char* name, int usual);

} // namespace parlor::test
