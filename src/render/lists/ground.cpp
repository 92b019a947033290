// Chooses patches of ground from a quadtree, ever coarser with distance (Strugar, "Continuous
// Distance-Dependent Level of Detail for Rendering Heightmaps", 2009).

#include <algorithm>
#include <map>

#include "lists/draw_list.h"

namespace wend {
namespace {

constexpr float highest_wave = 6.0F;

class Quadtree {
public:
    explicit Quadtree(const ViewContext& context)
        : context_(context),
          terrain_(*context.scene.terrain),
          squares_(context.budget.patch_squares),
          below_(context.focus.x, context.focus.z) {
        const float horizon = context.scene.horizon;
        int top = 0;
        while (top + 2 < Terrain::level_count &&
               glsl::patches_in_range * side_of(top) < horizon + context.altitude) {
            ++top;
        }
        for_each_place(glm::floor((below_ - horizon) / side_of(top)),
                       glm::ceil((below_ + horizon) / side_of(top)),
                       [&](glm::ivec2 place) { waiting_.emplace_back(place, top); });
        while (!waiting_.empty()) {
            const glm::ivec3 patch = waiting_.back();
            waiting_.pop_back();
            visit(patch, patch.z);
        }
    }

    /// The patches by program, variant and whether lamps reach them, with their ranges in `a.w`.
    std::map<std::tuple<Program, int, bool>, std::vector<InstanceData>> batches;
    float highest = -max_height;

private:
    [[nodiscard]] float side_of(int level) const {
        return terrain_.spacing * static_cast<float>(squares_ << level);
    }

    [[nodiscard]] float block_side_of(int level) const {
        return terrain_.spacing * static_cast<float>(Terrain::block_squares << level);
    }

    /// Returns the lowest and the highest that a patch can be.
    [[nodiscard]] glm::vec2 heights_of(const Bounds& area, int level, bool is_inland) const {
        glm::vec2 heights(max_height, -max_height);
        const auto include = [&](glm::vec2 range) {
            heights = {std::min(heights.x, range.x), std::max(heights.y, range.y)};
        };
        // It morphs into the next level, which is made of its own samples, but may be lowered.
        const float block = block_side_of(level);
        for_each_place(glm::round(area.low / block), glm::round(area.high / block),
                       [&](glm::ivec2 at) {
                           include(terrain_.levels[level].ranges.nearest(at));
                           include(glm::vec2(terrain_.levels[level + 1].ranges.nearest(at >> 1).x));
                       });
        if (is_inland) {
            return heights;
        }
        // The shader carries the relief of the map's edge a little way out over the surroundings.
        const glm::vec2 outer = terrain_.surroundings->range_in(area);
        const float excess = heights.y - heights.x;
        if (!area.overlaps(
                terrain_.bounds.grown(0.02F * terrain_.bounds.longest_side() + excess))) {
            return outer;
        }
        include(outer + glm::vec2(-0.25F, 0.25F) * excess);
        return heights;
    }

    [[nodiscard]] int variant_of(const Bounds& area, int level, bool is_inland,
                                 const PartBox& box) const {
        const float block = block_side_of(level);
        int features = is_inland ? 0 : terrain_.surroundings->features;
        for_each_place(
            glm::round(area.low / block), glm::round(area.high / block),
            [&](glm::ivec2 at) { features |= terrain_.levels[level].features.value_or(at, 0); });
        const auto is_here = [&](const Bore& bore) {
            return area.grown(bore.half_width + 10.0F).contains(plan_of(bore.from));
        };
        const float range = box.distance_to(context_.focus);
        const bool shows_canopy =
            range + 2.0F * area.longest_side() > 0.25F * context_.budget.forest_range;
        return widened_ground_variant(
            (is_inland ? glsl::inland : glsl::outlying) +
            (std::ranges::any_of(context_.scene.bores, is_here) ? glsl::bored : 0) +
            ((features & Terrain::rocky) != 0 ? glsl::craggy : 0) +
            ((features & Terrain::watery) != 0 || shows_canopy ? glsl::wet : 0) +
            (range >= context_.budget.detail_range ? glsl::distant : 0));
    }

    void visit(glm::ivec2 place, int level) {
        const float side = side_of(level);
        const Bounds area{glm::vec2(place) * side, glm::vec2(place + 1) * side};
        const float across = glm::distance(below_, glm::clamp(below_, area.low, area.high));
        const bool is_inland =
            terrain_.bounds.contains(area.low) && terrain_.bounds.contains(area.high);
        const glm::vec2 heights = heights_of(area, level, is_inland);
        const bool has_sea = heights.x < terrain_.sea_level.value_or(-max_height);
        const float top =
            has_sea ? std::max(heights.y, *terrain_.sea_level + highest_wave) : heights.y;
        const bool is_cut_off = context_.guides.as_model &&
                                !area.overlaps(terrain_.bounds.grown(-terrain_.spacing / 2.0F));
        const PartBox box({area.low.x, heights.x, area.low.y}, {area.high.x, top, area.high.y});
        if (is_cut_off || across > context_.scene.horizon || !context_.may_see(box)) {
            return;
        }
        const float range = glm::length(glm::vec2(across, context_.altitude));
        if (level > 0 && range < glsl::patches_in_range * side_of(level - 1)) {
            for_each_place(2 * place, 2 * place + 2,
                           [&](glm::ivec2 quarter) { waiting_.emplace_back(quarter, level - 1); });
            return;
        }
        const InstanceData instance{{place * squares_, level, range}};
        const bool is_lamplit = context_.may_be_lamplit(box);
        const int variant = variant_of(area, level, is_inland, box);
        const bool is_drowned =
            context_.is_mirrored && heights.y < terrain_.sea_level.value_or(-max_height);
        if (!is_drowned) {
            batches[{Program::ground, variant, is_lamplit}].push_back(instance);
        }
        if (has_sea && !context_.is_mirrored) {
            batches[{Program::water, glsl::outlying, is_lamplit}].push_back(instance);
        }
        highest = std::max(highest, top);
    }

    const ViewContext& context_;
    const Terrain& terrain_;
    int squares_;
    glm::vec2 below_;
    std::vector<glm::ivec3> waiting_;  ///< Each is a place and a level.
};

}  // namespace

int widened_ground_variant(int variant) {
    const bool is_rare = (variant & (glsl::bored | glsl::outlying | glsl::distant)) != 0;
    return variant | (is_rare ? glsl::wet : 0) | ((variant & glsl::bored) != 0 ? glsl::craggy : 0);
}

void list_ground(DrawList& list, const ViewContext& context) {
    Quadtree tree(context);
    for (auto& [kind, patches] : tree.batches) {
        const auto [program, variant, is_lamplit] = kind;
        std::ranges::sort(patches, {}, [](const InstanceData& patch) { return patch.a.w; });
        list.add(
            {.program = program,
             .variant = variant,
             .is_lamplit = is_lamplit,
             .mesh = context.builtin_meshes.patch_for(context.budget),
             .material = program == Program::water ? &(*context.scene.materials)[MaterialId::water]
                                                   : nullptr},
            patches);
    }
    list.reach(tree.highest + max_tree_height);
}

void list_grass(DrawList& list, const ViewContext& context) {
    const Budget& budget = context.budget;
    const auto& layers = context.scene.materials->ground.layers;
    if (context.altitude > budget.grass_range ||
        std::ranges::max(layers, {}, &GroundLayer::blades).blades == 0.0F) {
        return;
    }
    // The lawn moves a whole square at a time, and has one to spare.
    const float square = 2.0F * budget.grass_range / (BuiltinMeshes::lawn_squares - 2);
    const glm::vec2 corner = (glm::round(glm::vec2(context.focus.x, context.focus.z) / square) -
                              BuiltinMeshes::lawn_squares / 2.0F) *
                             square;
    std::vector<InstanceData> slabs(budget.grass_slabs);
    for (int slab = 0; slab < budget.grass_slabs; ++slab) {
        slabs[slab].a = {
            corner, square,
            (static_cast<float>(slab) + 0.55F) / static_cast<float>(budget.grass_slabs)};
    }
    list.add({.program = Program::grass,
              .is_lamplit = context.may_be_lamplit(
                  {context.focus - budget.grass_range, context.focus + budget.grass_range}),
              .mesh = context.builtin_meshes.lawn.get()},
             slabs);
}

}  // namespace wend
