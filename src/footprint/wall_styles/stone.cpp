#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Flat coping stones overhang the wall, and their upper edges are rounded.
WallSection stone_section(const WallSettings& walls, WallDetail detail) {
    constexpr float lip = 0.055F;
    const float top = walls.height;
    const float base = top - std::min(detail == WallDetail::full ? 0.2F : 0.13F, 0.3F * top);
    WallBand face{.material = MaterialId::stone,
                  .profile = {{0.0F, 0.0F}, {0.0F, 0.92F * base}, {0.0F, base, 0.0F, 150}}};
    if (detail == WallDetail::full) {
        face.is_capped = true;
        face.top_material = walls.ruin > 0.0F ? MaterialId::shingle : MaterialId::stone;
        return {.bands = {face},
                .blocks = WallBlocks{MaterialId::stone, top - base, lip},
                .rubble = MaterialId::stone};
    }
    const WallBand coping{.material = MaterialId::stone,
                          .profile = {{0.0F, base, -1.0F, 110},
                                      {lip, base, -0.9F, 150},
                                      {lip, base + 0.01F, 0.0F, 230},
                                      {lip, top - 0.035F, 0.1F},
                                      {0.6F * lip, top - 0.008F, 0.75F},
                                      {0.0F, top, 1.0F}},
                          .is_capped = true,
                          .side_uv_scale = 0.8F,
                          .top_uv_scale = 0.55F};
    return {.bands = {face, coping}};
}

}  // namespace

WallStyleTraits stone_wall_style() {
    return {.plan_colour = Colour{146, 138, 122},
            .mesh_cost = 3,
            .is_ground = false,
            .takes_ivy = true,
            .takes_brackets = true,
            .section = stone_section};
}

}  // namespace wend
