#pragma once

#include "core/maze/save.h"

#include <QByteArray>
#include <QImage>
#include <memory>

// Making a maze ready to show. All of this may be slow, and is safe in a job.
namespace parlor::maze {

/// A picture file, and how the user has asked for it to be read.
struct PictureSource {
    QByteArray bytes;
    /// The same in base 64, for saves; empty if the file is too large to keep in them.
    QByteArray saved;
    Corrections corrections;
    /// Clockwise.
    int quarterTurns = 0;
};

/// What was made of a picture, apart from the maze itself.
struct Picture {
    /// Its plan is left empty.
    Understanding found;
    /// Kept only where each pixel is a cell, to draw the route over.
    std::optional<Raster> backdrop;
    /// A small copy, with the walls and the margin tinted.
    QImage preview;
    EndsFrom endsFrom = EndsFrom::Marks;
};

/// A maze with its edits and where it came from.
struct Board {
    explicit Board(Maze maze);
    Board(History<Maze> edits, Json start) : history(std::move(edits)), savedStart(std::move(start)) {}

    History<Maze> history;
    Json savedStart;
    std::optional<PictureSource> source;
    std::shared_ptr<const Picture> picture;
};

// These throw InputError.
Board openText(std::string_view bytes);
Board openPicture(PictureSource source, const Progress& progress);

Json writeSource(const std::optional<PictureSource>& source);
std::optional<PictureSource> readSource(const Json& json);

} // namespace parlor::maze
