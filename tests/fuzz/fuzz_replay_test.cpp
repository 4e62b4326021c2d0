#include "tests/fuzz/readers.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <algorithm>

namespace parlor::fuzz {

/// The fuzzer's targets without the fuzzer: their seeds, every past finding, and seeded mutations of those.
class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void everyReaderTakesOneOfItsSeeds() {
        const std::vector<Target> targets = coreTargets();
        for (const Reader& reader : readers()) {
            const auto isTaken = [&](const std::string& seed) {
                return test::errorFrom([&] { reader.read(seed); }).isEmpty();
            };
            const Seeds seeds = std::ranges::find(targets, reader.target(), &Target::name)->seeds();
            QVERIFY2(std::ranges::any_of(seeds, isTaken), std::string(reader.name).c_str());
        }
    }

    void survivesSeedsAndMutations_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; const Target& target : coreTargets())
            QTest::newRow(target.name.c_str()) << place++;
    }

    void survivesSeedsAndMutations() {
        QFETCH(const int, place);
        const std::string fault =
            faultOnReplay(coreTargets()[place], 300, qEnvironmentVariableIntValue("PARLOR_SEED"));
        QVERIFY2(fault.empty(), fault.c_str());
    }
};

PARLOR_TEST(ReplayTest)

} // namespace parlor::fuzz

#include "fuzz_replay_test.moc"
