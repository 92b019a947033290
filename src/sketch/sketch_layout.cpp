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

Grid<std::uint8_t> wall_mask_of(const Trace& trace, glm::ivec2 size) {
    const Outlines walls =
        trace.from_picture.inverse().then(Projection::scaling(size))(trace.walls);
    Grid<std::uint8_t> mask = rasterise(walls, {.size = size});
    // Where a wall passes between the pixels' centres, the pixel just inside its face is set.
    for (const Ring& ring : walls) {
        const Polyline face = subdivided(closed(ring), 0.5F);
        for (std::size_t i = 1; i < face.size(); ++i) {
            const glm::vec2 inward = quarter_turn(face[i] - face[i - 1]) /
                                     std::max(glm::distance(face[i], face[i - 1]), 1e-6F);
            const glm::vec2 middle = (face[i] + face[i - 1]) / 2.0F;
            const auto pixel_at = [&](float depth) {
                return glm::ivec2(glm::floor(middle + depth * inward));
            };
            const auto is_set = [&](float depth) { return mask.value_or(pixel_at(depth), 1) != 0; };
            if (!is_set(0.3F) && !is_set(0.9F) && !is_set(-0.3F)) {
                mask[pixel_at(0.3F)] = 1;
            }
        }
    }
    return mask;
}

float wall_width_beside(const Trace& trace, const Polyline& line) {
    constexpr float step = 0.05F;
    constexpr std::size_t counted = 60;
    struct Face {
        float distance;
        glm::vec2 at;
        glm::vec2 inward;
    };
    const Bounds around = bounds_of(line).grown(2.0F);
    const Polyline route = closed(simplified(line, step));
    std::vector<Face> faces;
    for (const Ring& ring : trace.walls) {
        const Polyline points = bounds_of(ring).overlaps(around) ? closed(ring) : Polyline();
        float ahead = 0.0F;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const float length = glm::distance(points[i - 1], points[i]);
            while (ahead < length) {
                const glm::vec2 along = (points[i] - points[i - 1]) / length;
                if (const glm::vec2 at = points[i - 1] + along * ahead; around.contains(at)) {
                    faces.push_back(
                        {glm::distance(nearest_on_ring(route, at), at), at, quarter_turn(along)});
                }
                ahead += step;
            }
            ahead -= length;
        }
    }
    if (faces.empty()) {
        return trace.stroke_width;
    }
    // The depth behind a face is too great at a wall's end or a junction, so a low quantile is
    // taken.
    std::ranges::stable_sort(faces, {}, &Face::distance);
    faces.resize(std::min(faces.size(), counted));
    const Footprint footprint(trace.walls, trace.ground);
    std::vector<float> depths;
    for (const Face& face : faces) {
        float depth = 0.1F * step;
        while (depth < 1.0F && footprint.in_wall(face.at + depth * face.inward)) {
            depth += 0.1F * step;
        }
        depths.push_back(std::min(depth, 1.0F));
    }
    std::ranges::sort(depths);
    return depths[depths.size() / 3];
}

Footprint footprint_of(const SketchLayout& layout, const WallSettings& walls) {
    const Trace& trace = *layout.trace;
    const float pitch = pitch_of(layout, walls);
    const float thickening = thickening_of(layout, walls);
    Outlines outlines = scaled(trace.walls, pitch);
    Outlines ground = scaled(trace.ground, pitch);
    std::vector<Stroke> strokes = layout.strokes;
    if (thickening > 0.01F) {
        const Outlines spared = thicken(scaled(trace.narrows, pitch),
                                        std::min(1.5F * body_width, walls.corridor), Ends::round);
        const Outlines thickened = inflate(outlines, thickening);
        outlines = spared.empty() ? thickened : unite(subtract(thickened, spared), outlines);
        ground = inflate(ground, thickening);
        for (Stroke& stroke : strokes) {
            if (stroke.width) {
                *stroke.width += 2.0F * thickening / pitch;
            }
        }
    }
    return retouched(std::move(outlines), std::move(ground), strokes, walls, pitch);
}

}  // namespace wend
