#include "core/maze/picture/understanding.h"

#include "core/maze/picture/corridors.h"
#include "core/maze/picture/judge.h"
#include "core/maze/picture/margin.h"
#include "core/maze/picture/marks.h"
#include "core/maze/picture/photo.h"
#include "core/maze/picture/shades.h"
#include "core/maze/picture/shape.h"
#include "core/picture/light.h"

#include <algorithm>

namespace parlor::maze {
namespace {

/// The ways to part a picture into two tones.
enum class Parting { ByBrightness, InEvenLight, ByColour };

struct Candidate {
    Reading reading;
    Verdict verdict;
    /// Its walls with the margin not yet set aside, to find a grid in.
    Cells mask;
    std::optional<Body> body;
    int threshold = 0;
    Parting parting = Parting::ByBrightness;
    WallTone walls = WallTone::Dark;
    /// Nothing until it has been looked for.
    std::optional<Gridded> grid{};
};

bool isConvincing(const Verdict& verdict, double worth = 1) {
    constexpr double goodEnough = 0.8;
    return verdict.doubt.empty() && verdict.endsAreJoined && verdict.score >= goodEnough * worth;
}

bool outranks(const Verdict& one, const Verdict& other) {
    return std::pair(one.doubt.empty(), one.score) > std::pair(other.doubt.empty(), other.score);
}

/// Tries readings from the likeliest on, and keeps the best.
class Reader {
public:
    Reader(const Raster& picture, Argb ground, const Corrections& corrections, const Progress& progress,
           bool isEvened = false)
        : picture_(picture), ground_(ground), corrections_(corrections), progress_(progress),
          isEvened_(isEvened) {}
    Candidate read() {
        Shades shades = shadesOf(picture_, ground_);
        if (Shades levelled = shades; !corrections_.threshold && levelLight(levelled))
            tryParting(levelled, Parting::InEvenLight);
        tryParting(shades, Parting::ByBrightness);
        const auto isBlackOrWhite = [](int shade) { return shade == 0 || shade == 255; };
        if (!corrections_.threshold && !corrections_.walls && !isSettled() &&
            !std::ranges::all_of(shades, isBlackOrWhite))
            tryParting(likenessToPaper(picture_, ground_), Parting::ByColour);
        return std::move(best_);
    }

private:
    /// Whether a reading that can score at most `worth` has no hope.
    [[nodiscard]] bool isSettled(double worth = 1) const {
        return hasBest_ && (progress_.cancelled() || isConvincing(best_.verdict, worth));
    }

    void tryParting(const Shades& shades, Parting parting) {
        constexpr double forUnlikelyTone = 0.62;
        if (isSettled())
            return;
        trial_.parting = parting;
        trial_.threshold = corrections_.threshold ? *corrections_.threshold : findThreshold(shades);
        // On paper that is white all over, even a faint grey is ink: a thin line, blurred or in shadow.
        constexpr int evenPaper = 240;
        if (isEvened_ && parting == Parting::ByBrightness)
            trial_.threshold += std::max(0, evenPaper - trial_.threshold) * 2 / 5;
        Cells dark(shades.size());
        std::ranges::transform(shades, dark.begin(), [threshold = trial_.threshold](int shade) {
            return shade < threshold ? Cell::Wall : Cell::Floor;
        });
        Annotations annotations = findAnnotations(picture_, ground_, dark);
        annotations.mayBeSpecked = isEvened_;
        const WallTone likely = corrections_.walls    ? *corrections_.walls
                                : hasLightWalls(dark) ? WallTone::Light
                                                      : WallTone::Dark;
        tryTone(dark, likely, shades, annotations, 1);
        if (!corrections_.walls && !isSettled(forUnlikelyTone))
            tryTone(std::move(dark), likely == WallTone::Dark ? WallTone::Light : WallTone::Dark, shades,
                    annotations, forUnlikelyTone);
    }

    void tryTone(Cells mask, WallTone walls, const Shades& shades, const Annotations& annotations,
                 double worth) {
        constexpr double forNoOuterWall = 0.97;
        progress_.report(1 - 1.0 / (++tonesTried_ + 1));
        trial_.walls = walls;
        if (walls == WallTone::Light) {
            for (Cell& cell : mask)
                cell = cell == Cell::Wall ? Cell::Floor : Cell::Wall;
        }
        for (int index = 0; index < annotations.pixels.size().area(); ++index) {
            if (annotations.pixels[index] != 0)
                mask[index] = Cell::Floor;
        }
        const Box whole = Box::of(mask.size());
        const auto offer = [&](Reading reading, std::optional<Body> body, double share) {
            Verdict verdict = judge(reading, shades, annotations);
            verdict.score *= share;
            // A field that only two marks bound is baseless unless they turn out to be its ends.
            const bool isBaseless = !reading.hasOuterWall && reading.field.size() != whole.size() &&
                                    verdict.endsFrom != EndsFrom::Marks;
            if (hasBest_ && (isBaseless || verdict.score <= best_.verdict.score))
                return;
            hasBest_ = true;
            best_ = {std::move(reading), std::move(verdict), mask,        std::move(body),
                     trial_.threshold,   trial_.parting,     trial_.walls};
        };

        std::optional<Body> body = corrections_.keepsMargin ? std::nullopt : findBody(mask);
        std::optional<Box> field = whole;
        if (body) {
            const int corridor = corridorOf(*body);
            Cells cells = mask;
            if (!corrections_.usesPixels)
                sealCracks(cells, body->box, corridor);
            const Box box = body->box;
            const std::optional<Box> tight = fieldWithoutOuterWall(box, corridor, whole, annotations);
            const bool isEnclosed = markOutside(cells, *body);
            field = isEnclosed ? tight : tight.value_or(whole);
            if (isEnclosed)
                offer({std::move(cells), box, true}, std::move(body), worth);
        }
        // Evening a shadow out leaves specks of colour, which must not pass for the marks of an open field.
        if (!field || (hasBest_ && best_.verdict.score >= worth * forNoOuterWall) ||
            (isEvened_ && isSettled(worth)))
            return;
        Cells cells(mask.size(), Cell::Outside);
        forEachCell(*field, [&](Point at) { cells[at] = mask[at]; });
        offer({std::move(cells), *field, false}, std::nullopt, worth * forNoOuterWall);
    }

    /// What bounds a maze whose outermost corridors have no wall: the picture's edge, or its two marks. A
    /// route could go round the outside of any wider field, or of one that no wall reaches.
    static std::optional<Box> fieldWithoutOuterWall(const Box& walls, int corridor, const Box& whole,
                                                    const Annotations& annotations) {
        const auto fits = [&](const Box& field) {
            const auto [least, most] = std::minmax({walls.left - field.left, walls.top - field.top,
                                                    field.right - walls.right, field.bottom - walls.bottom});
            return least == 0 && 5 * most <= 7 * corridor;
        };
        if (fits(whole))
            return whole;
        const Ends marks = chooseMarks(annotations.blots);
        Box field = walls;
        for (const Blot& blot : annotations.blots) {
            // Only marks that fill their corridor show how far it reaches.
            const Box& box = blot.region.box;
            if ((box.centre() == marks.start || box.centre() == marks.goal) && walls.grown(1).overlaps(box))
                field.add(box);
        }
        return marks.start && marks.goal && fits(field) ? std::optional(field) : std::nullopt;
    }

    const Raster& picture_;
    Argb ground_;
    const Corrections& corrections_;
    const Progress& progress_;
    bool isEvened_;
    /// Says how the reading in hand was made.
    Candidate trial_;
    Candidate best_;
    bool hasBest_ = false;
    int tonesTried_ = 0;
};

std::optional<Gridded> findUprightGrid(const Cells& mask, const Box& box) {
    std::optional<Gridded> grid = findBlockGrid(mask, box);
    return grid ? std::move(grid) : findLineGrid(mask, box);
}

std::optional<Gridded> findTiltedGrid(const Body& body) {
    const std::optional<Upright> upright = standUpright(body.walls);
    if (!upright)
        return std::nullopt;
    const Size size = upright->mask.size();
    std::optional<Gridded> grid = findUprightGrid(upright->mask, Box::of(size));
    // Turning blurs by a pixel, so only cells well above that size can be trusted.
    if (!grid || 3 * grid->cells.width() > size.width || 3 * grid->cells.height() > size.height)
        return std::nullopt;
    grid->lattice.tilt = upright->tilt;
    return grid;
}

std::optional<Gridded> findGrid(const Candidate& best) {
    if (!best.body)
        return findUprightGrid(best.mask, best.reading.field);
    std::optional<Gridded> grid = findUprightGrid(best.mask, best.body->box);
    if (!grid)
        grid = findTiltedGrid(*best.body);
    return grid && markOutside(grid->cells, {Box::of(grid->cells.size()), grid->cells}) ? grid : std::nullopt;
}

/// Moves each mark to the cell that `cellOf` gives, or the floor nearest to that.
template <typename Convert>
Ends moveMarks(Ends marks, const Cells& cells, const Convert& cellOf) {
    for (std::optional<Point>* mark : {&marks.start, &marks.goal}) {
        if (*mark)
            *mark = nearestFloor(cells, cellOf(**mark));
    }
    return marks;
}

/// Fits the maze that has been found to the size that the user asked for.
void reduce(Understanding& found, Size size) {
    const Box inside = insideOf(found.plan.cells);
    Lattice lattice = evenLattice(inside, size);
    if (found.lattice) {
        const auto& [columns, rows, tilt] = *found.lattice;
        lattice = evenLattice(
            {columns[inside.left], rows[inside.top], columns[inside.right], rows[inside.bottom]}, size);
        lattice.tilt = tilt;
    }
    found.plan = resample(found.plan, size);
    found.lattice = std::move(lattice);
}

/// A smudge that leaves a gap among the pixels may still be a whole wall in the grid.
bool gridPartsTheEnds(Candidate& candidate) {
    candidate.grid = findGrid(candidate);
    if (!candidate.grid)
        return false;
    Cells cells = candidate.grid->cells;
    const Ends ends = moveMarks(candidate.verdict.ends, cells,
                                [&](Point pixel) { return candidate.grid->lattice.cellAt(pixel); });
    if (!ends.start || !ends.goal)
        return false;
    floodFill(cells, *ends.start, Cell::Wall);
    return cells[*ends.goal] == Cell::Floor;
}

/// Reads a photo through its views, with the light evened out and as it is, until one convinces.
class PhotoReader {
public:
    PhotoReader(const Corrections& corrections, const Progress& progress)
        : corrections_(corrections), progress_(progress) {}

    void read(const Raster& photo, Argb ground) {
        const PhotoViews views(photo);
        const PhotoView whole = views.whole();
        const std::optional<PhotoView> page = views.page();
        // A small scan loses nothing by being read as it is, and a large photo would take long.
        const bool isScan = !page && whole.picture.size() == photo.size();
        if (isScan)
            consider(photo, ground, nullptr);
        // The tip of a shadow is as narrow as a thick wall, and only evening for thin ones takes it away.
        constexpr int thickWallsInSide = 50;
        constexpr int thinWallsInSide = 160;
        for (const PhotoView* view : {page ? &*page : nullptr, &whole}) {
            considerEvened(view, thickWallsInSide);
            considerEvened(view, thinWallsInSide);
        }
        for (const PhotoView* view : {page ? &*page : nullptr, isScan ? nullptr : &whole}) {
            if (view != nullptr)
                consider(view->picture, ground, view);
        }
        if (whole.picture.size() != photo.size() && !best->verdict.doubt.empty())
            consider(photo, ground, nullptr);
    }

    std::optional<Candidate> best;
    /// Missing if the best reading is of the photo itself.
    std::optional<Homography> toPhoto;
    bool isOfPage = false;

private:
    [[nodiscard]] bool isDone() const {
        return best && (progress_.cancelled() || isConvincing(best->verdict));
    }

    void considerEvened(const PhotoView* view, int wallsInSide) {
        if (view == nullptr || isDone())
            return;
        const Raster even =
            evenLight(view->picture, std::max(2, Box::of(view->picture.size()).longerSide() / wallsInSide));
        if (consider(even, opaqueColour(255, 255, 255), view, true))
            best->parting = Parting::InEvenLight;
    }

    /// Returns whether the picture gave a better reading.
    bool consider(const Raster& picture, Argb ground, const PhotoView* view, bool isEvened = false) {
        if (isDone())
            return false;
        Candidate candidate = Reader(picture, ground, corrections_, progress_, isEvened).read();
        const bool showsPage = view != nullptr && view->showsPage;
        const Box field = candidate.reading.field.grown(1);
        // Then what was taken for the page is a part of it.
        if (showsPage && field.within(Box::of(picture.size())).size() != field.size())
            return false;
        // Shadows and glare may hide an opening, so a photo's ends are never guessed.
        const bool isGuessed = candidate.verdict.endsFrom == EndsFrom::Guess && view != nullptr;
        if (candidate.verdict.doubt.empty() && isGuessed)
            candidate.verdict.doubt = Message("Its two ends could not both be found.");
        if (isEvened && candidate.verdict.endsAreJoined && gridPartsTheEnds(candidate)) {
            candidate.verdict.endsAreJoined = false;
            candidate.verdict.score *= forNoRoute;
        }
        if (best && !outranks(candidate.verdict, best->verdict))
            return false;
        best = std::move(candidate);
        toPhoto = view != nullptr ? std::optional(view->toPhoto) : std::nullopt;
        isOfPage = showsPage;
        return true;
    }

    const Corrections& corrections_;
    const Progress& progress_;
};

/// With ends still to be guessed, the insides of hollow walls must not pass for ways in.
void keepOnlyFloorAt(Cells& cells, Point heart) {
    Cells others = cells;
    floodFill(others, heart, Cell::Wall);
    for (int index = 0; index < cells.size().area(); ++index)
        cells[index] = others[index] == Cell::Floor ? Cell::Wall : cells[index];
}

/// Positions and lengths are those of the photo, not of its view.
void carryToPhoto(Understanding& found, const Homography& toPhoto, Size size) {
    const Homography toView = toPhoto.inverse();
    if (found.lattice) {
        found.lattice->tilt.page = {toPhoto, toView};
        return;
    }
    Cells cells(size, Cell::Outside);
    forEachCell(Box::of(size), [&](Point at) {
        if (const Point seen = pixelThrough(toView, at); found.plan.cells.contains(seen))
            cells[at] = found.plan.cells[seen];
    });
    found.plan.marks =
        moveMarks(found.plan.marks, cells, [&](Point pixel) { return pixelThrough(toPhoto, pixel); });
    found.plan.cells = std::move(cells);
}

} // namespace

Understanding understand(const Raster& picture, const Corrections& corrections, const Progress& progress) {
    Understanding found;
    found.ground = groundFor(picture);
    PhotoReader photo(corrections, progress);
    if (!corrections.threshold && !corrections.keepsMargin && isGrainy(picture))
        photo.read(picture, found.ground);
    Candidate best =
        photo.best ? std::move(*photo.best) : Reader(picture, found.ground, corrections, progress).read();
    found.isStraightened = photo.isOfPage;
    found.threshold = best.threshold;
    found.isLevelled = best.parting == Parting::InEvenLight;
    found.walls = best.walls;
    found.endsFrom = best.verdict.endsFrom;
    found.doubt = best.verdict.doubt;
    if (std::optional<Gridded> grid = corrections.usesPixels || progress.cancelled() ? std::nullopt
                                      : best.grid                                    ? std::move(best.grid)
                                                                                     : findGrid(best)) {
        found.plan.marks = moveMarks(best.verdict.ends, grid->cells,
                                     [&](Point pixel) { return grid->lattice.cellAt(pixel); });
        found.plan.cells = std::move(grid->cells);
        found.lattice = std::move(grid->lattice);
    } else {
        found.plan = {std::move(best.reading.cells), best.verdict.ends};
        if (found.endsFrom == EndsFrom::Guess && found.doubt.empty() && best.verdict.heart &&
            !corrections.usesPixels && !corrections.keepsMargin)
            keepOnlyFloorAt(found.plan.cells, *best.verdict.heart);
    }
    if (photo.toPhoto)
        carryToPhoto(found, *photo.toPhoto, picture.size());
    if (corrections.reducedSize && !progress.cancelled())
        reduce(found, *corrections.reducedSize);
    return found;
}

Plan resample(const Plan& plan, Size size) {
    const Box inside = insideOf(plan.cells);
    const Lattice lattice = evenLattice(inside, size);
    // A line through a cell covers stroke / side of it, or half of that if it falls between two cells.
    const double side =
        std::max(1.0, static_cast<double>(inside.longerSide()) / std::max(size.width, size.height));
    const double enoughWall =
        std::min(1.0, measureStroke(plan.cells, inside, Cell::Wall).usual / side) * 0.45;
    Plan result{Cells(size), {}};
    for (int index = 0; index < size.area(); ++index) {
        Box box = lattice.boxOf(size.pointAt(index));
        box.add({box.left, box.top, box.left + 1, box.top + 1});
        const bool isOutside = plan.cells[box.centre()] == Cell::Outside;
        result.cells[index] = wallShare(plan.cells, box) > enoughWall ? Cell::Wall
                              : isOutside                             ? Cell::Outside
                                                                      : Cell::Floor;
    }
    result.marks = moveMarks(plan.marks, result.cells, [&](Point cell) { return lattice.cellAt(cell); });
    return result;
}

} // namespace parlor::maze
