#include "wend/scene/scene.h"

namespace wend {

void add_part(std::vector<Part>& parts, Mesh mesh, MaterialId material, Layer layer) {
    if (!mesh.indices.empty()) {
        parts.push_back({.mesh = std::make_shared<const Mesh>(std::move(mesh)),
                         .material = material,
                         .layer = layer});
    }
}

}  // namespace wend
