#pragma once

#include <cstdint>
#include <optional>

#include "wend/base/geometry.h"

namespace wend {

enum class Paint : std::uint8_t { road, wall };

[[nodiscard]] inline Paint opposite(Paint paint) {
    return paint == Paint::road ? Paint::wall : Paint::road;
}

/// One hand edit of a maze's walls. Each kind of layout takes it in its own way: a grid changes
/// whole blocks, a circle whole arcs, and a drawing exactly what the pen covers.
struct Stroke {
    enum class Shape : std::uint8_t {
        freehand,  ///< Paints under the points and between them. A single point is a click.
        ruled,     ///< Paints straight lines between the points, along the layout's own lanes.
        area,      ///< Paints all that the points enclose.
        doorway,   ///< Paints like `freehand`, but no wider than a body needs.
    };

    Paint paint = Paint::road;
    Shape shape = Shape::freehand;
    Polyline points;  ///< In pitches from the maze's centre, like all of a layout.

    /// In pitches. Without it, the maze's wall settings give the width.
    std::optional<float> width;

    bool operator==(const Stroke&) const = default;
};

}  // namespace wend
