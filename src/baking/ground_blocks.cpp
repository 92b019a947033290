#include "ground_blocks.h"

#include "wend/base/parallel.h"

namespace wend {
namespace {

constexpr float delicate_error = 0.02F;  ///< Paving lies 3 cm above the ground.

using Tolerance = GroundBlocks::Tolerance;

/// Marks as delicate the samples that paving or water lies just above.
Grid<Tolerance> tolerances_of(const Land& land, float error) {
    const Heightfield& ground = land.ground();
    auto marks = grid_of(ground.heights.size(), [&](glm::ivec2 sample) {
        return std::abs(ground.heights[sample] - land.water().level_at(sample)) <
                       std::min(error, 0.5F)
                   ? Tolerance::delicate
                   : Tolerance::usual;
    });
    for (const Plot& plot : land.inputs.plots) {
        for_each_sample_near(
            ground, plot.outline, 1.5F * ground.spacing,
            [&](glm::ivec2 sample, float) { marks[sample] = Tolerance::delicate; });
    }
    for (const Roadway& way : land.roads().ways()) {
        const float reach = way.section.clear_half() + way.pitch + ground.spacing;
        for (const Station& station : way.stations) {
            const glm::vec2 point = station.on_map();
            if (std::abs(station.height() - ground.height_at(point)) <
                way.section.headroom() + 2.0F + error) {
                const auto [first, end] = ground.samples_in(Bounds{point, point}.grown(reach));
                for_each_place(first, end,
                               [&](glm::ivec2 sample) { marks[sample] = Tolerance::delicate; });
            }
        }
    }
    return marks;
}

}  // namespace

GroundBlocks::GroundBlocks(const Land& land, float error, float whole_within)
    : ground_(land.ground()),
      error_(error),
      tolerances_(tolerances_of(land, error)),
      is_corner_(ground_.heights.size()) {
    for (const Plot& plot :
         whole_within > 0.0F ? std::span(land.inputs.plots) : std::span<const Plot>()) {
        for_each_sample_near(ground_, plot.outline, whole_within, [&](glm::ivec2 sample, float) {
            tolerances_[sample] = Tolerance::exact;
        });
    }
    const glm::ivec2 last = ground_.heights.size() - 1;
    blocks_ = grid_of((last - 1) / chunk_squares + 1, [&](glm::ivec2 chunk) {
        std::vector<Block> blocks;
        divide({chunk * chunk_squares, glm::min((chunk + 1) * chunk_squares, last)}, blocks);
        return blocks;
    });
    for (const std::vector<Block>& chunk : blocks_.values()) {
        for (const auto& [from, to] : chunk) {
            for (const glm::ivec2 corner : {from, to, {from.x, to.y}, {to.x, from.y}}) {
                is_corner_[corner] = 1;
            }
        }
    }
}

std::size_t GroundBlocks::vertex_count() const {
    return std::ranges::count(is_corner_.values(), 1);
}

bool GroundBlocks::is_plane(const Block& block) const {
    const Grid<float>& heights = ground_.heights;
    const auto [first, last] = block;
    const float falling = heights[last] - heights[first];
    const float rising = heights[{last.x, first.y}] - heights[{first.x, last.y}];
    const glm::vec2 slope =
        glm::vec2(falling + rising, falling - rising) / glm::vec2(2 * (last - first));
    float allowed = error_;
    float lowest = 0.0F;
    float highest = 0.0F;
    for (glm::ivec2 at = first; at.y <= last.y && highest - lowest <= allowed; ++at.y) {
        for (at.x = first.x; at.x <= last.x; ++at.x) {
            const float above =
                heights[at] - heights[first] - glm::dot(slope, glm::vec2(at - first));
            lowest = std::min(lowest, above);
            highest = std::max(highest, above);
            if (tolerances_[at] != Tolerance::usual) {
                // No block is within a negative error, so one with an exact sample is divided.
                allowed =
                    std::min(allowed, tolerances_[at] == Tolerance::exact ? -1.0F : delicate_error);
            }
        }
    }
    return highest - lowest <= allowed;
}

void GroundBlocks::divide(const Block& block, std::vector<Block>& blocks) const {
    const glm::ivec2 size = block.last - block.first;
    if (size == glm::ivec2(1) || is_plane(block)) {
        blocks.push_back(block);
        return;
    }
    const int axis = size.x >= size.y ? 0 : 1;
    std::array halves{block, block};
    halves[0].last[axis] = halves[1].first[axis] = block.first[axis] + size[axis] / 2;
    divide(halves[0], blocks);
    divide(halves[1], blocks);
}

Mesh GroundBlocks::mesh_of(glm::ivec2 chunk) const {
    constexpr std::uint32_t none = ~0U;
    Mesh mesh;
    Grid<std::uint32_t> indices(glm::ivec2(chunk_squares + 1), none);
    const auto index_of = [&](glm::ivec2 sample) {
        std::uint32_t& index = indices[sample - chunk * chunk_squares];
        if (index == none) {
            const glm::vec2 point = ground_.point_of(sample);
            index = mesh.add({.position = {point.x, ground_.heights[sample], point.y},
                              .normal = ground_.normal_at(sample),
                              .uv = point / ground_.bounds().size()});
        }
        return index;
    };
    for (const auto& [first, last] : blocks_[chunk]) {
        // Two paths run round the block from its north-west corner to its south-east one, and a
        // strip of triangles joins them. Each triangle advances whichever path has gone less far.
        const auto way_round = [&, &from = first, &to = last](int axis) {
            std::vector<glm::ivec2> way{from};
            for (glm::ivec2 at = from; at != to;) {
                ++at[at[axis] < to[axis] ? axis : 1 - axis];
                if (is_corner_[at] != 0) {
                    way.push_back(at);
                }
            }
            return way;
        };
        const std::vector<glm::ivec2> by_east = way_round(0);
        const std::vector<glm::ivec2> by_south = way_round(1);
        mesh.add_triangle(index_of(first), index_of(by_south[1]), index_of(by_east[1]));
        for (std::size_t east = 1, south = 1; by_east[east] != last;) {
            const auto gone = [&](glm::ivec2 at) { return at.x + at.y; };
            const bool is_east_next =
                by_south[south + 1] == last ||
                (by_east[east + 1] != last && gone(by_east[east + 1]) < gone(by_south[south + 1]));
            const std::uint32_t right = index_of(by_east[east]);
            const std::uint32_t left = index_of(by_south[south]);
            mesh.add_triangle(right, left,
                              index_of(is_east_next ? by_east[++east] : by_south[++south]));
        }
    }
    return mesh;
}

}  // namespace wend
