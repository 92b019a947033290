#include "wend/sketch/sketch_layout.h"

#include <algorithm>

#include "wend/footprint/shapes.h"
#include "wend/maze/retouch.h"

namespace wend {
namespace {

/// Returns the metres that are added to each side of a stroke.
float thickening_of(const SketchLayout& layout, const WallSettings& walls) {
    return std::max(walls.thickness - layout.trace->stroke_width * pitch_of(layout, walls), 0.0F) /
           2.0F;
}

}  // namespace

float pitch_of(const SketchLayout& layout, const WallSettings& walls) {
    return std::max(walls.pitch(), walls.corridor / (1.0F - layout.trace->stroke_width));
}

Bounds bounds_of(const SketchLayout& layout, const WallSettings& walls) {
    const Bounds ground = bounds_of(layout.trace->ground);
    const float pitch = pitch_of(layout, walls);
    return Bounds{ground.low * pitch, ground.high * pitch}.grown(thickening_of(layout, walls));
}

Footprint footprint_of(const SketchLayout& layout, const WallSettings& walls) {
    const float pitch = pitch_of(layout, walls);
    const auto built = [&](const Outlines& traced) {
        const float thickening = thickening_of(layout, walls);
        return thickening > 0.01F ? inflate(scaled(traced, pitch), thickening)
                                  : scaled(traced, pitch);
    };
    return retouched(built(layout.trace->walls), built(layout.trace->ground), layout.strokes, walls,
                     pitch);
}

}  // namespace wend
