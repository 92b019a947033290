#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Beds of sandstone make ledges, and overhead they lean out over the way, as in a slot canyon.
WallSection rock_section(const WallSettings& walls, WallDetail detail) {
    constexpr float depth = 0.17F;
    const float overhang = std::min(0.3F * walls.corridor, 0.3F * walls.height);
    const int beds =
        detail == WallDetail::full ? std::clamp(static_cast<int>(walls.height / 0.62F), 2, 12) : 2;
    WallBand body{.material = MaterialId::sandstone,
                  .profile = {{0.0F, 0.0F, 0.2F}},
                  .is_capped = true,
                  .top_material = MaterialId::caprock};
    for (int bed = 0; bed < beds; ++bed) {
        // Each bed is worn back at its foot, and has a lip at its top.
        for (const auto& [share, out] : {std::pair(0.2F, -0.1F), {0.85F, 0.0F}}) {
            const float height =
                walls.height * (static_cast<float>(bed) + share) / static_cast<float>(beds);
            const float leaning =
                glm::smoothstep(wall_headroom, wall_headroom + 3.0F * overhang + 0.1F, height);
            body.profile.push_back({out * (1.0F + leaning) + overhang * leaning, height,
                                    out < 0.0F ? -0.25F - 0.3F * leaning : 0.3F,
                                    static_cast<std::uint8_t>(out < 0.0F ? 205 : 255)});
        }
    }
    body.profile.push_back({body.profile.back().out - 0.14F, walls.height, 0.8F});
    return {.bands = {body},
            .flare = -overhang,
            .relief = WallRelief{.step = 0.62F,
                                 .depth = depth,
                                 .size = 2.2F,
                                 .warp = 0.22F,
                                 .crest = 0.24F,
                                 .rounds_corners = true},
            .rubble = MaterialId::sandstone};
}

}  // namespace

WallStyleTraits rock_wall_style() {
    return {.plan_colour = Colour{176, 104, 64},
            .mesh_cost = 3,
            .is_ground = false,
            .takes_ivy = true,
            .takes_brackets = false,
            .section = rock_section};
}

}  // namespace wend
