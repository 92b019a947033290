#include "wend/scene/gizmos.h"
#include "wend/scene/tessellation.h"

#include "typesetting.h"

namespace wend {

Mesh lettering(std::string_view text, Colour ink, Colour plate, float width) {
    TextOutlines line = typeset(text);
    for (Ring& ring : line.rings) {
        for (glm::vec2& point : ring) {
            point += glm::vec2(-line.length / 2.0F, 0.5F);
        }
    }
    const glm::vec2 half(std::max(width, line.length + 0.8F) / 2.0F, 1.0F);
    // The tessellator works on the map, where y runs down, so its mesh is then stood upright.
    Mesh level;
    add_level_surface(level, {Bounds{-half, half}.corners()}, -0.05F, plate);
    add_level_surface(level, line.rings, 0.0F, ink);

    Mesh upright{.indices = level.indices};
    for (const Vertex& vertex : level.vertices) {
        upright.add({{vertex.position.x, -vertex.position.z, vertex.position.y},
                     {0.0F, 0.0F, 1.0F},
                     vertex.colour});
    }
    return upright;
}

}  // namespace wend
