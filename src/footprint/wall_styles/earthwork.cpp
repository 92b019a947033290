#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// A bank sweeps out into the path, and is rounded off at the top.
WallSection earthwork_section(const WallSettings& walls, WallDetail /*detail*/) {
    const float height = walls.height;
    const float foot = std::min(0.28F * walls.corridor, 0.5F * height);
    const WallBand bank{.material = MaterialId::earthwork,
                        .profile = {{0.0F, 0.0F, -1.0F},
                                    {foot, 0.0F, 0.9F},
                                    {0.62F * foot, 0.1F * height, 0.5F},
                                    {0.36F * foot, 0.45F * height, 0.2F},
                                    {0.16F * foot, 0.92F * height, 0.3F},
                                    {0.0F, height, 0.95F}},
                        .is_capped = true};
    return {.bands = {bank}, .flare = foot};
}

}  // namespace

WallStyleTraits earthwork_wall_style() {
    return {.plan_colour = Colour{94, 116, 54},
            .mesh_cost = 2,
            .is_ground = true,
            .takes_ivy = false,
            .takes_brackets = false,
            .section = earthwork_section};
}

}  // namespace wend
