#include "core/knight/search.h"

#include "core/knight/rules.h"

#include <algorithm>
#include <limits>

namespace parlor::knight {
namespace {

/// A path on its way, and the course that it leaves.
struct Attempt {
    const Errand& errand;
    Course course;
    std::vector<int> path;

    explicit Attempt(const Errand& task) : errand(task), course(task.size) {
        for (const Point point : errand.begun)
            advance(course.squareAt(point));
        if (!errand.exit)
            return;
        const int exit = course.squareAt(*errand.exit);
        if (course.isFree(exit))
            course.take(exit);
        course.keepAsExit(exit);
    }

    void advance(int square) {
        course.take(square);
        path.push_back(square);
    }

    void retreat() {
        course.release(path.back());
        path.pop_back();
    }

    [[nodiscard]] Path points() const {
        Path points(path.size());
        std::ranges::transform(path, points.begin(), [&](int square) { return course.pointOf(square); });
        return points;
    }

    [[nodiscard]] bool isDone() const {
        return course.freeCount() == 0 &&
               (!errand.exit || isJump(course.pointOf(path.back()), *errand.exit)) &&
               (!errand.accepts || errand.accepts(points()));
    }
};

/// Tries every path, the moves with the fewest onward moves first. It alone can prove that there is none.
class ExhaustiveSearch {
public:
    explicit ExhaustiveSearch(const Errand& errand) : attempt_(errand) {
        int deadEnds = 0;
        for (int square = 0; square < attempt_.course.extent(); ++square)
            deadEnds += isDeadEnd(square) ? 1 : 0;
        forks_.push_back(forkWith(deadEnds));
    }

    /// Goes on from where the last call stopped.
    Finding run(std::int64_t moves, const Progress& progress) {
        while (!attempt_.isDone()) {
            while (forks_.back().choiceCount == 0) {
                if (forks_.size() == 1)
                    return {Verdict::Impossible};
                forks_.pop_back();
                attempt_.retreat();
            }
            if (--moves < 0 || progress.cancelled())
                return {Verdict::Unknown};
            Fork& fork = forks_.back();
            advance(fork.choices[--fork.choiceCount], fork.deadEnds);
        }
        return {Verdict::Found, attempt_.points()};
    }

private:
    struct Fork {
        /// The best comes last.
        std::array<int, jumps.size()> choices{};
        int choiceCount = 0;
        int deadEnds = 0;
    };

    /// A free square with at most one way on can only be the next square or the last.
    [[nodiscard]] bool isDeadEnd(int square) const {
        return attempt_.course.isFree(square) && attempt_.course.onward(square) <= 1;
    }

    void advance(int square, int deadEnds) {
        const Course& course = attempt_.course;
        deadEnds -= isDeadEnd(square) ? 1 : 0;
        attempt_.advance(square);
        for (const int step : course.steps())
            deadEnds += course.isFree(square + step) && course.onward(square + step) == 1 ? 1 : 0;
        forks_.push_back(forkWith(deadEnds));
    }

    /// Four-line boards are toured in two halves, and only the move between them joins two inner squares.
    [[nodiscard]] bool breaksTheHalves(int from, int to) const {
        const Course& course = attempt_.course;
        const Size size = course.size();
        return isInnerOfFour(size, course.pointOf(from)) && isInnerOfFour(size, course.pointOf(to)) &&
               2 * std::ssize(attempt_.path) != size.area();
    }

    [[nodiscard]] Fork forkWith(int deadEnds) const {
        const Course& course = attempt_.course;
        const std::optional<Point>& exit = attempt_.errand.exit;
        Fork fork{.deadEnds = deadEnds};
        if (exit && course.onward(course.squareAt(*exit)) == 0)
            return fork;
        const int head = attempt_.path.back();
        const int deadEndsAllowed = exit ? 0 : 1;
        const auto rank = [&](int square) {
            return std::pair(-course.onward(square), course.remoteness(square));
        };
        for (const int step : course.steps()) {
            const int square = head + step;
            if (!course.isFree(square))
                continue;
            if (course.onward(square) == 0 && course.freeCount() > 1)
                return {};
            if (deadEnds - (isDeadEnd(square) ? 1 : 0) > deadEndsAllowed || breaksTheHalves(head, square))
                continue;
            int place = fork.choiceCount++;
            for (; place > 0 && rank(fork.choices[place - 1]) > rank(square); --place)
                fork.choices[place] = fork.choices[place - 1];
            fork.choices[place] = square;
        }
        return fork;
    }

    Attempt attempt_;
    std::vector<Fork> forks_;
};

/// Walks by Roth's rule. When stuck it joins the head to an earlier square of the path and turns the loop
/// round, which gives a new head without giving up a square (Pósa's rotation).
class RotatingSearch {
public:
    RotatingSearch(const Errand& errand, Rng& rng)
        : attempt_(errand), rng_(rng), placeOf_(attempt_.course.extent(), notMovable) {
        placeOf_[attempt_.path.back()] = static_cast<int>(attempt_.path.size()) - 1;
    }

    /// Gives up when `work` runs out, or when it has gone too long without gaining a square.
    std::optional<Path> run(std::int64_t& work, const Progress& progress) {
        constexpr int workOfAMove = 40;
        constexpr int patienceForEachLine = 30;
        const Size size = attempt_.course.size();
        const int patience = patienceForEachLine * (size.width + size.height);
        for (int rotations = 0; !attempt_.isDone(); work -= workOfAMove) {
            if (work < 0 || rotations > patience || progress.cancelled())
                return std::nullopt;
            if (const auto square = chooseSquare(attempt_.course, attempt_.path.back(), Rule::Roth, rng_)) {
                placeOf_[*square] = static_cast<int>(attempt_.path.size());
                attempt_.advance(*square);
                rotations = 0;
            } else {
                work -= rotate();
                ++rotations;
            }
        }
        return attempt_.points();
    }

private:
    static constexpr int notMovable = -1;

    /// Where the head should make for: a square that was left out, or else the exit.
    std::optional<Point> goal() {
        const Course& course = attempt_.course;
        while (firstFree_ < course.extent() && !course.isFree(firstFree_))
            ++firstFree_;
        return firstFree_ < course.extent() ? course.pointOf(firstFree_) : attempt_.errand.exit;
    }

    /// Returns how many squares changed place.
    int rotate() {
        std::vector<int>& path = attempt_.path;
        const int length = static_cast<int>(path.size());
        // Half of the turns are blind, or the head would swing between the same two squares for ever.
        const std::optional<Point> target = rng_.below(2) == 0 ? goal() : std::nullopt;
        int newHeadPlace = length;
        int lowestCost = std::numeric_limits<int>::max();
        for (const int step : attempt_.course.steps()) {
            const int place = placeOf_[path.back() + step];
            if (place == notMovable || place == length - 2)
                continue;
            const Point gap = attempt_.course.pointOf(path[place + 1]) - target.value_or(Point{});
            const int cost = target ? gap.x * gap.x + gap.y * gap.y : rng_.below(length);
            if (cost < lowestCost) {
                lowestCost = cost;
                newHeadPlace = place + 1;
            }
        }
        std::reverse(path.begin() + newHeadPlace, path.end());
        for (int place = newHeadPlace; place < length; ++place)
            placeOf_[path[place]] = place;
        return length - newHeadPlace;
    }

    Attempt attempt_;
    Rng& rng_;
    std::vector<int> placeOf_;
    int firstFree_ = 0;
};

} // namespace

Finding searchPath(const Errand& errand, const Progress& progress) {
    // Neither search is the better on every board, so they take turns, with more work allowed each round.
    constexpr int rounds = 6;
    constexpr int growth = 4;
    constexpr int rotationWorkForEachMove = 50;
    std::int64_t moves = 2000;
    ExhaustiveSearch exhaustive(errand);
    Rng rng(0);
    for (int round = 0; round < rounds; ++round, moves *= growth) {
        if (Finding finding = exhaustive.run(moves, progress); finding.verdict != Verdict::Unknown)
            return finding;
        for (std::int64_t work = moves * rotationWorkForEachMove; work > 0 && !progress.cancelled();) {
            work -= errand.size.area();
            if (std::optional<Path> path = RotatingSearch(errand, rng).run(work, progress))
                return {Verdict::Found, std::move(*path)};
        }
    }
    return {Verdict::Unknown};
}

} // namespace parlor::knight
