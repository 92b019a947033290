#include "wend/maze/freestyle_layout.h"

#include <algorithm>

#include "wend/footprint/shapes.h"
#include "wend/maze/retouch.h"

namespace wend {
namespace {

/// Cuts every corner twice (Chaikin, 1974), which makes the line very nearly a spline.
Polyline rounded(Polyline line) {
    for (int pass = 0; pass < 2 && line.size() > 2; ++pass) {
        Polyline finer{line.front()};
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            finer.push_back(glm::mix(line[i], line[i - 1], 0.25F));
            finer.push_back(glm::mix(line[i], line[i + 1], 0.25F));
        }
        finer.push_back(line.back());
        line = std::move(finer);
    }
    return simplified(line, 0.002F);
}

}  // namespace

Bounds bounds_of(const FreestyleLayout& layout, const WallSettings& walls) {
    return bounds_of(scaled(*layout.area, walls.pitch())).grown(walls.thickness / 2.0F);
}

Footprint footprint_of(const FreestyleLayout& layout, const WallSettings& walls) {
    std::vector<Polyline> paths;
    for (const Polyline& path : *layout.paths) {
        paths.push_back(scaled(rounded(path), walls.pitch()));
    }
    // Hedges are shrunk and then grown again, so that they have round ends and not slivers.
    const float trim = std::min(0.4F * walls.thickness, walls.corridor / 4.0F);
    const Outlines area = scaled(*layout.area, walls.pitch());
    Outlines outlines = inflate(subtract(inflate(area, walls.thickness / 2.0F - trim),
                                         thicken(paths, walls.corridor + 2.0F * trim, Ends::round)),
                                trim);
    Outlines ground = inflate(area, walls.thickness / 2.0F);
    return retouched(std::move(outlines), std::move(ground), layout.strokes, walls, walls.pitch());
}

}  // namespace wend
