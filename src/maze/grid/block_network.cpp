#include "grid/block_network.h"

#include "grid/grid_lattice.h"
#include "survey/breach.h"
#include "survey/surveyor.h"

namespace wend {

namespace {

/// Calls `visit` with every block that may be on the maze's boundary, row after row.
template <typename Visit>
void for_each_outer_block(const Blocks& blocks, const Visit& visit) {
    const bool shaped = is_shaped(blocks);
    for (int y = 0; y < blocks.height(); ++y) {
        const bool whole_row = shaped || y == 0 || y == blocks.height() - 1;
        for (int x = 0; x < blocks.width(); x += whole_row ? 1 : blocks.width() - 1) {
            visit(glm::ivec2(x, y));
        }
    }
}

SideMap links_of(const Blocks& blocks, bool wide_walls) {
    constexpr std::uint8_t floor_bit = SideMap::flag;
    Grid<std::uint8_t> all_links(blocks.size());
    // This table holds the links that a block would have if it and its neighbours were all road,
    // for even rows and for odd ones.
    const auto width = static_cast<std::size_t>(blocks.width());
    Grid<std::uint8_t> most({blocks.width(), 2});
    for_each_place(most.size(), [&](glm::ivec2 at) {
        const bool across = wide_walls || at.y == 1;
        const bool down = wide_walls || at.x % 2 == 1;
        most[at] = (across ? 0b0101 : 0) | (down ? 0b1010 : 0) | (across && down ? floor_bit : 0);
    });
    const std::vector beyond(width, Block::outside);
    std::vector padded(width + 2, Block::outside);
    for (int y = 0; y < blocks.height(); ++y) {
        std::ranges::copy(blocks.row(y), padded.begin() + 1);
        const std::span<const Block> here = padded;
        const std::span north = y > 0 ? blocks.row(y - 1) : std::span(beyond);
        const std::span south = y + 1 < blocks.height() ? blocks.row(y + 1) : std::span(beyond);
        const std::span allowed = most.row(y % 2);
        const std::span links = all_links.row(y);
        for (std::size_t x = 0; x < width; ++x) {
            links[x] = if_road(here[x + 1], allowed[x]) &
                       (if_road(here[x + 2], 1) | if_road(south[x], 2) | if_road(here[x], 4) |
                        if_road(north[x], 8) | floor_bit);
        }
    }
    // A body can stand in an entrance, however thin the wall.
    for_each_outer_block(blocks, [&](glm::ivec2 at) {
        if ((at.x + at.y) % 2 == 1 && blocks[at] == Block::road && on_boundary(blocks, at)) {
            all_links[at] |= floor_bit;
        }
    });
    return SideMap(std::move(all_links));
}

}  // namespace

BlockNetwork::BlockNetwork(const GridLayout& layout, const WallSettings& walls)
    : layout_(layout),
      blocks_(*layout.blocks),
      lanes_(blocks_, walls),
      pitch_(walls.pitch()),
      wide_walls_(walls.thickness >= body_width),
      links_(links_of(blocks_, wide_walls_)) {}

BlockNetwork BlockNetwork::without_dead_ends(std::span<const Node> kept,
                                             const std::stop_token& stop) const {
    BlockNetwork core = *this;
    core.links_.fill_dead_ends(kept, stop);
    return core;
}

std::vector<Door> BlockNetwork::doors() const {
    const auto is_gap = [&](glm::ivec2 at) {
        return blocks_.value_or(at, Block::outside) == Block::road && on_boundary(blocks_, at);
    };
    std::vector<Door> doors;
    for_each_outer_block(blocks_, [&](glm::ivec2 at) {
        if ((at.x + at.y) % 2 == 0 || !is_gap(at)) {
            return;
        }
        // Slots with no post between them are one wide entrance, counted at its first slot.
        const glm::ivec2 along = at % 2;
        if (is_gap(at - along) && is_gap(at - 2 * along)) {
            return;
        }
        int slots = 1;
        while (is_gap(at + (2 * slots - 1) * along) && is_gap(at + 2 * slots * along)) {
            ++slots;
        }
        const glm::ivec2 middle = at + (slots - 1) / 2 * 2 * along;
        const glm::ivec2 across = 1 - along;
        const bool faces_back = blocks_.value_or(middle - across, Block::outside) == Block::outside;
        doors.push_back({node_at(middle),
                         {position(node_at(middle)), glm::vec2(faces_back ? -across : across)}});
    });
    return doors;
}

std::vector<CrossingNodes> BlockNetwork::crossings() const {
    std::vector<CrossingNodes> lines;
    for (const auto& [cell, side, flight] : layout_.crossings) {
        CrossingNodes& line = lines.emplace_back();
        for (int step = -2 * flight - 2; step <= 2 * flight + 2; ++step) {
            line.push_back(node_at(2 * cell + 1 + step * grid_sides[side]));
        }
    }
    return lines;
}

std::optional<Node> BlockNetwork::nearest_floor(glm::vec2 point) const {
    return nearest_floor_around(*this, blocks_.size(), lanes_.block_at(point / pitch_), point);
}

Polyline BlockNetwork::line_along(std::span<const Node> path) const {
    Polyline line;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i == 0 || i + 1 == path.size() || path[i] - path[i - 1] != path[i + 1] - path[i]) {
            line.push_back(position(path[i]));
        }
    }
    return line;
}

bool BlockNetwork::one_junction(Node a, Node b) const {
    // Two junctions count as one if a post beside the way between them is gone.
    const glm::ivec2 from = blocks_.place_of(a);
    const glm::ivec2 step = blocks_.place_of(b) - from;
    const int apart = std::abs(step.x) + std::abs(step.y);
    if (apart != 2) {
        return apart < 2;
    }
    const glm::ivec2 between = from + step / 2;
    const glm::ivec2 aside(step.y / 2, step.x / 2);
    return blocks_.value_or(between + aside, Block::wall) == Block::road ||
           blocks_.value_or(between - aside, Block::wall) == Block::road;
}

Survey survey(const GridLayout& layout, const WallSettings& walls, const SurveyRequest& request) {
    return survey_cells(BlockNetwork(layout, walls), walls.corridor, request);
}

std::vector<Stroke> breach(const GridLayout& layout, const WallSettings& walls, glm::vec2 from,
                           glm::vec2 to) {
    const BlockNetwork network(layout, walls);
    return breach_network(WovenNetwork(network, network.crossings()), from, to);
}

}  // namespace wend
