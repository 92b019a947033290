#include "wend/scene/part.h"

namespace wend {

Bounds Part::bounds() const {
    Bounds area;
    for (const glm::vec2 corner : Bounds{plan_of(mesh->low), plan_of(mesh->high)}.corners()) {
        area.include(plan_of(placed({corner.x, 0.0F, corner.y})));
    }
    return area;
}

void add_part(std::vector<Part>& parts, Mesh mesh, MaterialId material, Layer layer) {
    if (!mesh.indices.empty()) {
        parts.push_back({.mesh = std::make_shared<const Mesh>(std::move(mesh)),
                         .material = material,
                         .layer = layer});
    }
}

}  // namespace wend
