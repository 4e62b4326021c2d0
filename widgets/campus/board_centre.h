#pragma once

#include "widgets/campus/adapter.h"

#include <QPainter>

namespace parlor::campus {

/// The heat map's colour, for a `warmth` from 0 to 1. Text stays legible on all of them.
QColor heatColour(double warmth);

/// The middle of the board: its name, the last roll, the selected square's figures and the heat map's key.
void paintCentre(QPainter& painter, const QRectF& area, const Adapter& adapter, const QString& legend,
                 const QColor& groupColour);

} // namespace parlor::campus
