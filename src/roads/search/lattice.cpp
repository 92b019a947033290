#include "search/lattice.h"

#include <cmath>

#include "wend/base/parallel.h"

namespace wend {
namespace {

/// The search keeps within this share of the deepest cut, and leaves the rest for the ground
/// between its points and for the rounding of its corners.
constexpr float cut_share = 0.88F;

/// Returns the extra cost of a metre that lies beside a road that could have been used instead.
float crowding_at(const RoutingContext& context, glm::vec2 point) {
    const float reach = 7.0F * context.section.width + context.level_half;
    const auto side = context.roads.nearest(point, reach, [&](const Roadside& other) {
        return other.station().structure != Structure::tunnel && context.may_share(*other.way);
    });
    return side
               ? context.shape.costs.crowding * glm::smoothstep(reach, reach / 3.0F, side->distance)
               : 0.0F;
}

}  // namespace

Lattice::Lattice(const RoutingContext& seen, const Corridor& sampled, float coarseness)
    : context(seen), corridor(sampled), cut(cut_share * context.shape.max_cut * coarseness) {
    const Heightfield& ground = context.ground;
    const RoadCosts& costs = context.shape.costs;
    const float step = corridor.step;
    // The margin is wide enough that no link can cross a river unnoticed between two cells.
    const float margin =
        std::max(0.75F * step / coarseness - 0.5F * context.level_half, 0.3F * step / coarseness);
    const Bounds inland = ground.bounds().grown(-context.section.clear_half());
    cells_ = grid_of(corridor.chosen.size(), [&](glm::ivec2 at) {
        const glm::vec2 point = corridor.point_of(at);
        const glm::ivec2 sample = ground.sample_at(point);
        const PlotEdge plot_edge = context.plot_edge_near(point);
        const float hillside = glm::length(ground.slope_at(sample)) * context.level_half / cut;
        Cell cell{
            .ground = ground.height_at(point),
            .cut = std::min(cut, coarseness * (context.cut_beside(plot_edge) + 0.3F)),
            .surcharge = costs.forest * static_cast<float>(context.land.forest[sample]) / 255.0F +
                         0.5F * costs.earthwork * hillside * hillside + crowding_at(context, point),
            .water = context.water_near(point, margin)};
        cell.all = cell.water;
        cell.all.include(context.roads_near(point, margin));
        if (!inland.contains(point) || plot_edge.room < margin) {
            cell.cut = -1.0F;
        }
        return cell;
    });
    for_each_place(cells_.size(), [&](glm::ivec2 at) {
        const auto is_wet = [&](glm::ivec2 way) { return cells_.nearest(at + way).water.exists(); };
        cells_[at].surcharge += std::ranges::any_of(grid_ways, is_wet) ? costs.water : 0.0F;
    });

    ground_ = grid_of(cells_.size() + 1, [&](glm::ivec2 at) { return cells_.nearest(at).ground; });

    // The smallest lift must be one that a few steps can climb to, however deep the cut may be.
    const float most = 0.94F * cut;
    const float least = std::min(most / 3.0F, 2.4F * context.grade * step);
    const float middle = std::min(2.0F * most / 3.0F, (least + most) / 2.0F);
    lifts_ = {0.0F, least, -least, middle, -middle, most, -most};
}

std::vector<float> Lattice::heights_at(const Cell& cell) const {
    std::vector<float> heights;
    const bool is_bridge = cell.all.must_span;
    for (const float lift : lifts_) {
        const float height =
            lift + (is_bridge ? std::max(cell.all.high, cell.ground) + 0.05F : cell.ground);
        if (std::abs(lift) <= cell.cut && height >= context.lowest && !cell.all.bars(height) &&
            (!is_bridge || (lift >= 0.0F && !context.shape.no_bridges))) {
            heights.push_back(height);
        }
    }
    return heights;
}

}  // namespace wend
