#include "tests/fuzz/mutations.h"
#include "tests/fuzz/readers.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <algorithm>
#include <fmt/format.h>

namespace parlor::fuzz {

/// The fuzzer's targets without the fuzzer: their seeds, every past finding, and seeded mutations of those.
class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void everyReaderTakesOneOfItsSeeds() {
        for (const Reader& reader : readers()) {
            const auto isTaken = [&](const std::string& seed) {
                return test::errorFrom([&] { reader.read(seed); }).isEmpty();
            };
            QVERIFY2(std::ranges::any_of(seedsOf(reader.target()), isTaken),
                     std::string(reader.name).c_str());
        }
    }

    void survivesSeedsAndMutations_data() {
        QTest::addColumn<QString>("target");
        for (const std::string& name : targetNames())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    void survivesSeedsAndMutations() {
        QFETCH(const QString, target);
        const std::string name = target.toStdString();
        const std::vector<std::string> seeds = seedsOf(name);
        for (const std::string& seed : seeds)
            QCOMPARE(faultOf(name, seed), std::string());

        constexpr int mostMutations = 300;
        constexpr std::size_t mostBytes = 1 << 20;
        Rng rng(qEnvironmentVariableIntValue("PARLOR_SEED"));
        const ByteMutator mutate = [&rng](std::string bytes) { return mutateBytes(std::move(bytes), rng); };
        std::size_t bytesRead = 0;
        for (int done = 0; done < mostMutations && bytesRead < mostBytes; ++done) {
            const std::string seed = rng.pick(seeds);
            const std::optional<std::string> json = mutateJson(seed, rng, mutate);
            const std::string input = json && done % 4 != 0 ? *json : mutate(seed);
            const std::string fault = faultOf(name, input);
            QVERIFY2(fault.empty(), fmt::format("{}\nThe input was:\n{}", fault, input).c_str());
            bytesRead += input.size();
        }
    }
};

PARLOR_TEST(ReplayTest)

} // namespace parlor::fuzz

#include "fuzz_replay_test.moc"
