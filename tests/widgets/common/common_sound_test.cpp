#include "tests/widgets/support/window.h"
#include "widgets/kit/sounds.h"

#include <QMenuBar>

#include <algorithm>
#include <cstring>

namespace parlor {

/// SDL's "disk" driver writes what a speaker would play into a file.
class CommonSoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] qsizetype loudSamples() const {
        QFile file(folder_.filePath("heard.raw"));
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        qsizetype count = 0;
        for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4) {
            float sample = 0;
            std::memcpy(&sample, bytes.data() + at, sizeof sample);
            count += std::abs(sample) > 0.01F ? 1 : 0;
        }
        return count;
    }

    static QAction& soundSwitch(const test::Window& window) {
        const QList<QAction*> actions = window.main().menuBar()->findChildren<QAction*>();
        return **std::ranges::find(actions, QString("So&unds"), &QAction::text);
    }

private slots:
    void everySoundIsShortQuietAndEndsInSilence() {
        for (int sound = 0; sound <= static_cast<int>(Sound::Loss); ++sound) {
            const std::vector<float> samples = samplesOf(static_cast<Sound>(sound));
            QVERIFY(std::ssize(samples) < samplesPerSecond);
            QVERIFY(std::ranges::max(samples) > 0.05F && std::ranges::max(samples) < 0.3F);
            QVERIFY(std::abs(samples.front()) + std::abs(samples.back()) < 0.001F);
        }
    }

    void theDeviceOpensAtTheFirstSoundAndOneSwitchSilencesIt() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", folder_.filePath("heard.raw").toLocal8Bit());
        test::Window window("dice");
        QVERIFY(soundSwitch(window).isChecked());
        soundSwitch(window).trigger();
        window.reopen();
        QVERIFY(!soundSwitch(window).isChecked());

        window.press(Qt::Key_Space);
        window.waitUntilIdle();
        QTest::qWait(200);
        QVERIFY(!QFile::exists(folder_.filePath("heard.raw")));

        soundSwitch(window).trigger();
        window.page().setFocus();
        window.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder_.filePath("heard.raw")), 30'000);
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("On Windows SDL lets nobody read the file that it plays into");
        QTRY_VERIFY_WITH_TIMEOUT(loudSamples() > 1000, 30'000);
    }
};

PARLOR_TEST(CommonSoundTest)

} // namespace parlor

#include "common_sound_test.moc"
