#include "widgets/chess/tutor.h"

#include "core/chess/coach/puzzle_sample.h"
#include "core/chess/pgn/pgn_lexer.h"
#include "widgets/io/files.h"
#include "widgets/kit/wording.h"

#include <QFile>
#include <QStringList>

#include <utility>

namespace parlor::chess {

Tutor::Tutor(Adapter& adapter, Job& reading, Job& refuting)
    : adapter_(adapter), reading_(reading), refuting_(refuting) {
    connect(&adapter, &Adapter::replaced, this, [this] {
        refuting_.cancel();
        refuted_ = noNode;
    });
    connect(&adapter, &Adapter::changed, this, &Tutor::follow);
    connect(&reading, &Job::failed, this, &Tutor::poolChanged);
    connect(&reading, &Job::abandoned, this, &Tutor::poolChanged);
}

void Tutor::follow() {
    const GameHistory& history = match_.history();
    if (history.exercise() != nullptr && history.ending() == Ending::GoalMissed &&
        std::exchange(refuted_, history.tip()) != history.tip()) {
        refuting_.run({}, match_.refute(), [this](const Message& verdict) {
            emit adapter_.said(toQString(Message::sentences({verdict, match_.ratingNews()})), Tone::Warning);
        });
    }
    if (!learning_.running())
        learning_.run({}, match_.learnFromNextGame());
}

std::span<const Puzzle> Tutor::pool() const {
    return usesFile() ? std::span<const Puzzle>(sample_) : ourPuzzles();
}

void Tutor::openFile(const QString& path, std::string bytes) {
    reading_.start(
        tr("Reading the puzzles"),
        [path, bytes = std::move(bytes)](const JobContext& context) mutable {
            if (path.isEmpty())
                return samplePuzzles([&] { return std::exchange(bytes, {}); }, Rng(freshSeed()));
            const std::unique_ptr<QFile> file = parlor::openFile(path);
            return samplePuzzles(
                [&] {
                    context.report(static_cast<double>(file->pos()) / static_cast<double>(file->size() + 1));
                    return context.cancelled() ? std::string() : readPiece(*file);
                },
                Rng(freshSeed()));
        },
        [this, path](PuzzleSample sample) {
            sample_ = std::move(sample.puzzles);
            path_ = path;
            emit poolChanged();
            dealPuzzle();
            QStringList sentences{tr("Puzzles in the file: %L1.").arg(sample.rows)};
            if (sample.rows > PuzzleSample::mostPuzzles)
                sentences += tr("Each time it is opened, %L1 of them are drawn to choose from.")
                                 .arg(PuzzleSample::mostPuzzles);
            if (sample.badRows > 0)
                sentences += tr("Rows that cannot be read: %L1.").arg(sample.badRows) + ' ' +
                             toQString(sample.firstError);
            emit adapter_.said(sentences.join(' '), sample.badRows > 0 ? Tone::Warning : Tone::Plain);
        });
}

void Tutor::useOurPuzzles() {
    sample_.clear();
    emit poolChanged();
}

void Tutor::dealPuzzle(const std::string& theme) {
    if (!match_.dealPuzzle(pool(), theme))
        emit adapter_.said(tr("There is no puzzle on that theme."), Tone::Plain);
}

void Tutor::dealLesson() {
    if (!match_.dealLesson())
        emit adapter_.said(
            match_.training().lessons.empty()
                ? tr("The mistakes in your finished games come back here as puzzles. For games that you "
                     "played elsewhere, open their PGN file and choose Learn from my games.")
                : tr("None of your mistakes is due today."),
            Tone::Plain);
}

void Tutor::learnFrom(std::shared_ptr<const Collection> games) {
    struct Learnt {
        std::string player;
        int games = 0;
        std::vector<Lesson> lessons{};
    };
    reading_.start(
        tr("Looking for your mistakes"),
        [this, games = std::move(games),
         translate = windowSurroundings().translate](const JobContext& context) {
            const std::string player = usualPlayer(*games);
            if (player.empty())
                throw InputError(
                    Message("These games name no players, so Parlor cannot tell which side was yours."));
            Learnt learnt{unescapeTagValue(player)};
            for (int index = 0; index < std::ssize(games->games()) && !context.cancelled(); ++index) {
                const ListedGame& game = games->games()[index];
                context.report(1.0 * index / static_cast<double>(games->games().size()));
                if (game.error >= 0 || (game.white != player && game.black != player))
                    continue;
                // Each game's lessons are handed over at once, so Cancel loses none.
                const std::vector<Lesson> found = findLessons(
                    games->record(index), game.white == player ? Color::White : Color::Black, translate);
                context.post([this, found] { match_.addLessons(found); });
                learnt.lessons.insert(learnt.lessons.end(), found.begin(), found.end());
                ++learnt.games;
            }
            return learnt;
        },
        [this](const Learnt& learnt) {
            QStringList sentences{
                tr("Games of %1 reviewed: %2.")
                    .arg(QString::fromStdString(learnt.player), QString::number(learnt.games)),
                toQString(summariseLessons(learnt.lessons))};
            if (match_.training().lessons.size() >= Training::mostLessons)
                sentences += tr("At most %L1 are kept as puzzles at a time.").arg(Training::mostLessons);
            emit adapter_.said(sentences.join(' '), Tone::Plain);
        });
}

} // namespace parlor::chess
