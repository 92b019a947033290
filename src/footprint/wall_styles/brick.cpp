#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Panels of brick stand on a plinth, between piers and under a stone coping.
WallSection brick_section(const WallSettings& walls, WallDetail detail) {
    constexpr float recess = -0.05F;
    const float rise = detail == WallDetail::full ? 0.07F * walls.height : 0.0F;
    const float top = walls.height - rise;
    const float base = top - std::min(0.09F, 0.2F * top);
    const float plinth = std::min(0.32F, 0.3F * top);
    WallSection section{.bands = {{.material = MaterialId::brick,
                                   .profile = {{-0.015F, 0.0F},
                                               {-0.015F, 0.9F * plinth},
                                               {recess, plinth, 0.3F},
                                               {recess, 1.05F * plinth},
                                               {recess, base, 0.0F, 200}}}},
                        .rubble = MaterialId::brick};
    if (walls.ruin > 0.0F) {
        section.bands.front().is_capped = true;
        section.bands.front().top_material = MaterialId::shingle;
        section.blocks = WallBlocks{MaterialId::brick, walls.height - base, recess + 0.01F};
        return section;
    }
    section.bands.push_back({.material = MaterialId::boulder,
                             .profile = {{recess, base, -1.0F, 130},
                                         {-0.01F, base, -0.3F, 200},
                                         {-0.01F, top - 0.01F, 0.1F},
                                         {-0.04F, top, 0.9F}},
                             .is_capped = true});
    section.posts = WallPosts{MaterialId::brick, 0.36F, 0.0F};
    return section;
}

}  // namespace

WallStyleTraits brick_wall_style() {
    return {.plan_colour = Colour{150, 74, 56},
            .mesh_cost = 3,
            .is_ground = false,
            .takes_ivy = true,
            .takes_brackets = true,
            .section = brick_section};
}

}  // namespace wend
