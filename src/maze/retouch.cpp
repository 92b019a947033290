#include "wend/maze/retouch.h"

#include <algorithm>
#include <utility>

#include "wend/footprint/shapes.h"

namespace wend {

float width_of(const Stroke& stroke, const WallSettings& walls, float pitch) {
    if (stroke.width) {
        return *stroke.width * pitch;
    }
    if (stroke.shape == Stroke::Shape::doorway) {
        return 1.5F * body_width;
    }
    return stroke.paint == Paint::wall ? walls.thickness : walls.corridor;
}

Outlines cover_of(const Stroke& stroke, const WallSettings& walls, float pitch) {
    const Polyline points = scaled(stroke.points, pitch);
    if (stroke.shape == Stroke::Shape::area) {
        return unite({points});
    }
    return thicken({points}, width_of(stroke, walls, pitch),
                   stroke.shape == Stroke::Shape::ruled ? Ends::square : Ends::round);
}

Footprint retouched(Outlines outlines, Outlines ground, const std::vector<Stroke>& strokes,
                    const WallSettings& walls, float pitch) {
    // Strokes of one paint commute, so each run of them costs one pass over the walls.
    for (auto run = strokes.begin(); run != strokes.end();) {
        const Paint paint = run->paint;
        Outlines cover;
        for (; run != strokes.end() && run->paint == paint; ++run) {
            std::ranges::move(cover_of(*run, walls, pitch), std::back_inserter(cover));
        }
        if (paint == Paint::wall) {
            outlines = unite(outlines, cover);
            ground = unite(ground, cover);
        } else {
            outlines = subtract(outlines, cover);
        }
    }
    return {std::move(outlines), std::move(ground)};
}

}  // namespace wend
