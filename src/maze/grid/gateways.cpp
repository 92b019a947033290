#include "grid/gateways.h"

#include <algorithm>
#include <deque>

namespace wend {

std::vector<Gateway> gateways_of(const Blocks& blocks) {
    // Flood the cells that are not the maze's, from a border laid around the grid.
    Grid<std::uint8_t> seen(blocks.size() / 2 + 2);
    std::vector<Gateway> gateways;
    seen[{0, 0}] = 1;
    for (std::deque<glm::ivec2> front{{0, 0}}; !front.empty(); front.pop_front()) {
        for (int side = 0; side < 4; ++side) {
            const glm::ivec2 next = front.front() + grid_sides[side];
            const glm::ivec2 block = 2 * next - 1;
            if (blocks.value_or(block, Block::outside) != Block::outside) {
                const auto cell =
                    static_cast<Cell>(block.y / 2 * (blocks.width() / 2) + block.x / 2);
                gateways.push_back(
                    {Lanes(blocks, 0.0F).centre_of(block - grid_sides[side]), cell, side ^ 2});
            } else if (seen.value_or(next, 1) == 0) {
                seen[next] = 1;
                front.push_back(next);
            }
        }
    }
    return gateways;
}

Stroke entrance_near(const GridLayout& layout, glm::vec2 point) {
    const Gateway gateway = nearest_gateway(gateways_of(*layout.blocks), point);
    return {.points = {gateway.at, gateway.at - 0.5F * glm::vec2(grid_sides[*gateway.side])}};
}

}  // namespace wend
