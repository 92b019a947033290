#include "wend/maze/grid_layout.h"

#include <algorithm>
#include <cstring>

namespace wend {

bool is_shaped(const Blocks& blocks) {
    const std::span all = blocks.values();
    return !all.empty() &&
           std::memchr(all.data(), static_cast<int>(Block::outside), all.size()) != nullptr;
}

bool on_boundary(const Blocks& blocks, glm::ivec2 block) {
    const auto outside = [&](glm::ivec2 at) {
        return blocks.value_or(at, Block::outside) == Block::outside;
    };
    return !outside(block) &&
           std::ranges::any_of(grid_sides, [&](glm::ivec2 side) { return outside(block + side); });
}

Bounds bounds_of(const GridLayout& layout, const WallSettings& walls) {
    const glm::vec2 half = (glm::vec2(layout.cells()) * walls.pitch() + walls.thickness) / 2.0F;
    return {-half, half};
}

Footprint footprint_of(const GridLayout& layout, const WallSettings& walls) {
    const Blocks& blocks = *layout.blocks;
    const Lanes lanes(blocks, walls);
    const auto outline = [&](auto&& solid) {
        Outlines rings = outline_pixels(blocks.size(), solid);
        for (Ring& ring : rings) {
            for (glm::vec2& corner : ring) {
                corner = lanes.corner_of(corner) * walls.pitch();
            }
        }
        return rings;
    };
    return {outline([&](glm::ivec2 at) { return blocks[at] == Block::wall; }),
            outline([&](glm::ivec2 at) { return blocks[at] != Block::outside; })};
}

}  // namespace wend
