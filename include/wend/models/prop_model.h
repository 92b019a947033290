#pragma once

#include <memory>
#include <optional>

#include "wend/materials/table.h"
#include "wend/models/capsule.h"
#include "wend/models/mesh.h"
#include "wend/models/spiral_stair.h"
#include "wend/terrain/species.h"

namespace wend {

/// What a prop looks like, and what of it stops a walker. It is in metres, and stands at the
/// origin.
struct PropModel {
    struct Piece {
        std::shared_ptr<const Mesh> mesh;
        MaterialId material = MaterialId::paint;
        std::shared_ptr<const Material> own;  ///< An artist's model has this instead.

        [[nodiscard]] const Material& material_in(const MaterialTable& table) const {
            return own ? *own : table[material];
        }
    };

    struct Lod {
        float error = 0.0F;  ///< About how many metres it strays from the true shape.
        std::vector<Piece> pieces;
    };

    /// An upright prism between two heights.
    struct Solid {
        Capsule plan;
        float bottom = 0.0F;
        float top = 0.0F;
    };

    struct Light {
        glm::vec3 at;
        glm::vec3 light;  ///< It falls on a surface that faces it from a metre away.
        float range;
    };

    /// Where words are written. It faces north.
    struct Board {
        glm::vec3 centre;
        glm::vec2 size;
    };

    std::vector<Lod> lods;  ///< The finest comes first. A placeholder has none.
    glm::vec3 low{0.0F};    ///< The box round it.
    glm::vec3 high{0.0F};
    float front_degrees = 0.0F;  ///< The way that it faces, clockwise from north.
    std::vector<Solid> solids;
    Capsule outline;  ///< The ground that it needs to itself. It holds all the solids.
    std::optional<Light> light;
    std::optional<Board> board;
    std::optional<SpiralStair> stair;
    std::optional<TreeKind> tree;  ///< It is then drawn as the forest's trees are.

    [[nodiscard]] float height() const { return high.y; }
    /// Returns the metres from its origin to the farthest corner of its box, on the map.
    [[nodiscard]] float reach() const {
        return glm::length(plan_of(glm::max(glm::abs(low), glm::abs(high))));
    }
    /// Returns the coarsest LOD that strays by at most `error` metres. It must have one.
    [[nodiscard]] std::size_t lod_for(float error) const;
};

/// Makes a prop of an artist's triangles, which face south as glTF's do. It sets them on the
/// ground, and works out their LODs and their solids. There must be at least one triangle.
[[nodiscard]] PropModel prop_model_of(
    std::vector<std::pair<Mesh, std::shared_ptr<const Material>>> pieces);

}  // namespace wend
