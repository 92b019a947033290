#pragma once

#include "wend/models/mesh.h"
#include "wend/world/land.h"

namespace wend {

/// The ground, cut into rectangles that are each nearly a plane.
///
/// A block's samples all lie between two parallel planes that are no farther apart than the error
/// allowed. So does the true ground, and so does any mesh over those samples, which is why a block
/// can take extra vertices from its neighbours, to leave no crack, and still keep within the error.
class GroundBlocks {
public:
    static constexpr int chunk_squares = 128;

    /// How closely the mesh must follow a sample.
    enum class Tolerance : std::uint8_t { usual, delicate, exact };

    /// Within `whole_within` metres of a maze, every sample is kept.
    GroundBlocks(const Land& land, float error, float whole_within = 0.0F);

    [[nodiscard]] glm::ivec2 chunks() const { return blocks_.size(); }
    [[nodiscard]] std::size_t vertex_count() const;

    /// Its uv runs from 0 to 1 over the map.
    [[nodiscard]] Mesh mesh_of(glm::ivec2 chunk) const;

private:
    struct Block {
        glm::ivec2 first;  ///< The block includes both of these samples.
        glm::ivec2 last;
    };

    [[nodiscard]] bool is_plane(const Block& block) const;
    void divide(const Block& block, std::vector<Block>& blocks) const;

    const Heightfield& ground_;
    float error_;
    Grid<Tolerance> tolerances_;
    GreyPicture is_corner_;
    Grid<std::vector<Block>> blocks_;
};

}  // namespace wend
