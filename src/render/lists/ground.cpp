// Chooses patches of ground from a quadtree, ever coarser with distance (Strugar, "Continuous
// Distance-Dependent Level of Detail for Rendering Heightmaps", 2009).

#include <algorithm>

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

    std::array<std::vector<InstanceData>, 3> ground;  ///< By variant, with ranges in `a.w`.
    std::vector<InstanceData> sea;

private:
    [[nodiscard]] float side_of(int level) const {
        return terrain_.spacing * static_cast<float>(squares_ << level);
    }

    /// Returns the lowest and the highest that a patch can be.
    [[nodiscard]] glm::vec2 heights_of(glm::ivec2 place, int level, bool is_inland) const {
        const Grid<glm::vec2>& ranges = terrain_.levels[level].ranges;
        const int blocks = squares_ / Terrain::block_squares;
        glm::vec2 heights =
            is_inland ? ranges.nearest(place * blocks) : terrain_.surroundings->range;
        for_each_place(place * blocks, (place + 1) * blocks, [&](glm::ivec2 block) {
            heights = {std::min(heights.x, ranges.nearest(block).x),
                       std::max(heights.y, ranges.nearest(block).y)};
        });
        // The levels on either side of it differ by a few squares' rise.
        return heights + glm::vec2(-4.0F, 4.0F) * side_of(level) / static_cast<float>(squares_);
    }

    void visit(glm::ivec2 place, int level) {
        const float side = side_of(level);
        const Bounds area{glm::vec2(place) * side, glm::vec2(place + 1) * side};
        const float across = glm::distance(below_, glm::clamp(below_, area.low, area.high));
        const bool is_inland =
            terrain_.bounds.contains(area.low) && terrain_.bounds.contains(area.high);
        const glm::vec2 heights = heights_of(place, level, is_inland);
        const bool has_sea = heights.x < terrain_.sea_level.value_or(-max_height);
        const float top =
            has_sea ? std::max(heights.y, *terrain_.sea_level + highest_wave) : heights.y;
        const bool is_cut_off = context_.guides.as_model &&
                                !area.overlaps(terrain_.bounds.grown(-terrain_.spacing / 2.0F));
        if (is_cut_off || across > context_.scene.horizon ||
            !context_.may_see(
                {{area.low.x, heights.x, area.low.y}, {area.high.x, top, area.high.y}})) {
            return;
        }
        const float range = glm::length(glm::vec2(across, context_.altitude));
        if (level > 0 && range < glsl::patches_in_range * side_of(level - 1)) {
            for_each_place(2 * place, 2 * place + 2,
                           [&](glm::ivec2 quarter) { waiting_.emplace_back(quarter, level - 1); });
            return;
        }
        const auto is_here = [&](const Bore& bore) {
            return area.grown(bore.half_width + 10.0F).contains({bore.from.x, bore.from.z});
        };
        const InstanceData instance{{place * squares_, level, range}};
        const int on_the_map =
            std::ranges::any_of(context_.scene.bores, is_here) ? glsl::bored : glsl::inland;
        ground.at(is_inland ? on_the_map : glsl::outlying).push_back(instance);
        if (has_sea) {
            sea.push_back(instance);
        }
    }

    const ViewContext& context_;
    const Terrain& terrain_;
    int squares_;
    glm::vec2 below_;
    std::vector<glm::ivec3> waiting_;  ///< Each is a place and a level.
};

}  // namespace

void list_ground(DrawList& list, const ViewContext& context) {
    Quadtree tree(context);
    for (const int variant : {glsl::inland, glsl::bored, glsl::outlying}) {
        std::vector<InstanceData>& patches = tree.ground.at(variant);
        std::ranges::sort(patches, {}, [](const InstanceData& patch) { return patch.a.w; });
        list.add({.program = Program::ground,
                  .variant = variant,
                  .mesh = context.builtin_meshes.patch.get()},
                 patches);
    }
    list.add({.program = Program::water,
              .variant = glsl::outlying,
              .mesh = context.builtin_meshes.patch.get(),
              .material = &(*context.scene.materials)[MaterialId::water]},
             tree.sea);
}

void list_grass(DrawList& list, const ViewContext& context) {
    const Budget& budget = context.budget;
    if (context.altitude > budget.grass_range) {
        return;
    }
    // The lawn moves a whole square at a time, and has one to spare.
    const float square = 2.0F * budget.grass_range / (BuiltinMeshes::lawn_squares - 2);
    const glm::vec2 corner = (glm::round(glm::vec2(context.focus.x, context.focus.z) / square) -
                              BuiltinMeshes::lawn_squares / 2.0F) *
                             square;
    std::vector<InstanceData> shells(budget.grass_shells);
    for (int shell = 0; shell < budget.grass_shells; ++shell) {
        shells[shell].a = {
            corner, square,
            (static_cast<float>(shell) + 0.7F) / static_cast<float>(budget.grass_shells)};
    }
    list.add({.program = Program::grass, .mesh = context.builtin_meshes.lawn.get()}, shells);
}

}  // namespace wend
