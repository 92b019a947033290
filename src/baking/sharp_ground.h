#pragma once

#include "wend/baking/model.h"

#include "ground_blender.h"

namespace wend {

/// Gives the ground near the mazes the maps of its layers, which are sharp at eye level. The
/// vertices' colours bring each to the colour of the map's one picture, so that no edge shows.
class SharpGround {
public:
    /// Returns how many metres from a maze the ground is sharp.
    [[nodiscard]] static float reach_on(const Heightfield& ground);

    explicit SharpGround(const World& world);

    /// What is not near a maze has the material `distant`.
    [[nodiscard]] std::vector<Model::Piece> pieces_of(Model& model, const Mesh& ground,
                                                      std::size_t distant) const;

private:
    [[nodiscard]] std::optional<GroundRole> role_of(const std::vector<Vertex>& face) const;

    const World& world_;
    GroundBlender blender_;
    GreyPicture is_near_;
};

}  // namespace wend
