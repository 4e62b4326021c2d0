#include "widgets/pixels/canvas_adapter.h"

#include <utility>

namespace parlor::pixels {

std::optional<Stroke> CanvasAdapter::lastLine() const {
    for (std::size_t step = history_.cursor(); step > 0; --step) {
        if (const Stroke& stroke = history_.steps()[step - 1].front(); stroke.tool == Tool::Line)
            return stroke;
    }
    return std::nullopt;
}

void CanvasAdapter::setHistory(History<Canvas> history) {
    history_ = std::move(history);
    isInStep_ = false;
    emit canvasChanged();
}

void CanvasAdapter::draw(const Stroke& stroke) {
    if (isInStep_ ? history_.extend(stroke) : history_.play(stroke)) {
        isInStep_ = true;
        emit canvasChanged();
    }
}

void CanvasAdapter::endStep() {
    if (std::exchange(isInStep_, false))
        emit stepMade();
}

void CanvasAdapter::recolour(std::uint8_t index, Argb colour) {
    const Stroke* last = history_.canUndo() ? &history_.steps()[history_.cursor() - 1].back() : nullptr;
    const Stroke stroke{Tool::Recolour, index, {}, {}, colour};
    const bool continues = last != nullptr && last->tool == Tool::Recolour && last->index == index;
    if (continues ? history_.extend(stroke) : history_.play(stroke)) {
        emit canvasChanged();
        emit stepMade();
    }
}

void CanvasAdapter::seek(std::size_t cursor) {
    isInStep_ = false;
    if (history_.seek(cursor))
        emit canvasChanged();
}

} // namespace parlor::pixels
