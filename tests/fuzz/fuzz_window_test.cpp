#include "tests/fuzz/window_targets.h"
#include "tests/support/test.h"

namespace parlor::fuzz {

class WindowReplayTest : public QObject {
    Q_OBJECT
private slots:
    void survivesSeedsAndMutations() {
        for (const Target& target : windowTargets()) {
            const std::string fault = faultOnReplay(target, 300, qEnvironmentVariableIntValue("PARLOR_SEED"));
            QVERIFY2(fault.empty(), (target.name + ": " + fault).c_str());
        }
    }
};

PARLOR_TEST(WindowReplayTest)

} // namespace parlor::fuzz

#include "fuzz_window_test.moc"
