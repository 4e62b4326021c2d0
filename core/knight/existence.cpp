#include "core/knight/existence.h"

#include "core/knight/search.h"

#include <algorithm>

namespace parlor::knight {
namespace {

/// Above this many squares the arguments below are the only obstacles: by Schwenk's theorem for closed
/// tours, and by the construction in tour.cpp for open ones. Smaller boards are simply searched.
constexpr int largestIrregularArea = 24;

bool searchFindsNone(Size size, Ending ending, Point start) {
    if (size.area() > largestIrregularArea)
        return false;
    const std::optional<Point> exit = ending == Ending::Closed ? std::optional(start) : std::nullopt;
    return searchPath({size, {start}, exit}).verdict == Verdict::Impossible;
}

std::optional<Message> whyNotConnected(Size size) {
    const int shorter = std::min(size.width, size.height);
    if (size.area() > 1 && (shorter == 1 || size == Size{2, 2}))
        return Message("The board is too narrow for a knight to move at all.");
    if (shorter == 2)
        return Message("On a board two squares wide every move goes two squares along it, so the knight "
                       "misses every second line.");
    if (size == Size{3, 3})
        return Message("No knight's move reaches the centre of a 3×3 board.");
    return std::nullopt;
}

std::optional<Message> whyNotClosed(Size size) {
    if (size.area() % 2 == 1)
        return Message("A knight changes colour with every move, so a closed tour has as many light squares "
                       "as dark ones. This board has an odd number of squares.");
    if (size.width == 4 || size.height == 4)
        return Message("On a board four squares wide, the two outer lines lead only to the two inner ones. A "
                       "closed tour would alternate between them as it does between colours, and so visit "
                       "outer squares of one colour only.");
    if (searchFindsNone(size, Ending::Closed, {}))
        return Message("A search of every route shows that a %1×%2 board has no closed tour.", size.width,
                       size.height);
    return std::nullopt;
}

} // namespace

std::optional<Message> whyNoTour(Size size, Ending ending) {
    if (std::optional<Message> reason = whyNotConnected(size))
        return reason;
    if (ending == Ending::Closed)
        return whyNotClosed(size);
    if (size == Size{4, 4})
        return Message("Without its four central squares a 4×4 board falls into six parts that no move "
                       "joins, and four squares can link only five.");
    for (int index = 0; index < size.area(); ++index) {
        if (!searchFindsNone(size, ending, size.pointAt(index)))
            return std::nullopt;
    }
    return Message("A search of every route shows that a %1×%2 board has no tour.", size.width, size.height);
}

std::optional<Message> whyNoTour(Size size, Ending ending, Point start) {
    if (std::optional<Message> reason = whyNoTour(size, ending); reason || ending == Ending::Closed)
        return reason;
    if (size.area() % 2 == 1 && !isLight(start))
        return Message("A knight changes colour with every move, and this board has one more square of the "
                       "corners' colour than of the other. A tour must start on the corners' colour.");
    if (isInnerOfFour(size, start))
        return Message("On a board four squares wide, a tour must start on one of the two outer lines. They "
                       "lead only to the inner lines, so a tour from an inner square would alternate between "
                       "them as it does between colours, and visit outer squares of one colour only.");
    if (searchFindsNone(size, ending, start))
        return Message("A search of every route shows that no tour of a %1×%2 board starts on this square.",
                       size.width, size.height);
    return std::nullopt;
}

} // namespace parlor::knight
