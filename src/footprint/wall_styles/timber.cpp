#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Upright boards are nailed to two rails, between posts.
WallSection timber_section(const WallSettings& walls, WallDetail detail) {
    constexpr float recess = -0.1F;
    constexpr float rail = -0.05F;
    const float rise = detail == WallDetail::full ? 0.06F * walls.height : 0.0F;
    const float top = walls.height - rise;
    WallSection section{.bands = {{.material = MaterialId::planks,
                                   .profile = {{recess, 0.0F, 0.0F, 210}, {recess, top}},
                                   .is_capped = true}},
                        .posts = WallPosts{MaterialId::bark, 0.17F, 2.0F}};
    for (const float share : {0.2F, 0.8F}) {
        const float low = (share - 0.025F) * top;
        const float high = (share + 0.025F) * top;
        section.bands.push_back({.material = MaterialId::bark,
                                 .profile = {{recess, low, -1.0F, 140},
                                             {rail, low, -0.3F},
                                             {rail, high, 0.3F},
                                             {recess, high, 0.99F}}});
    }
    return section;
}

}  // namespace

WallStyleTraits timber_wall_style() {
    return {.plan_colour = Colour{128, 100, 70},
            .mesh_cost = 3,
            .is_ground = false,
            .takes_ivy = true,
            .takes_brackets = true,
            .section = timber_section};
}

}  // namespace wend
