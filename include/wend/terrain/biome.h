#pragma once

#include "wend/base/setting.h"
#include "wend/materials/table.h"
#include "wend/terrain/species.h"

namespace wend {

/// How the grass, upland, woodland and heath layers share the low ground.
enum class GroundPattern : std::uint8_t { even, patches, fields };

inline constexpr std::array<std::string_view, 3> ground_pattern_names{"even", "patches", "fields"};

/// What grows where. The defaults are temperate woods.
struct Flora {
    TreeKind common = TreeKind::oak;
    TreeKind rare = TreeKind::birch;
    TreeKind high = TreeKind::spruce;
    TreeKind edge = TreeKind::shrub;
    Species waterside = Species::any;
    float density = 1.0F;  ///< The share of the wild woods that is planted.
    /// The chance that each kind stands in a square of open ground.
    std::array<float, tree_kind_names.size()> scattered{};

    bool operator==(const Flora&) const = default;
};

/// These leave out `scattered`.
[[nodiscard]] Settings settings_of(Flora& flora);

/// The part of a theme that decides what covers the land. It moves no ground, water or road.
struct Biome {
    GroundPattern pattern = GroundPattern::even;
    float bareness = 0.0F;  ///< From 0 to 1. With more, rock shows on gentler slopes.
    bool is_frozen = false;
    Flora flora;
    /// The colour of each `GroundRole` on the plan.
    std::array<Colour, ground_role_count> plan_colours{{{112, 140, 68},
                                                        {88, 118, 60},
                                                        {52, 87, 45},
                                                        {124, 108, 74},
                                                        {206, 190, 146},
                                                        {206, 190, 146},
                                                        {108, 107, 103},
                                                        {236, 239, 243}}};
    Colour plan_water{104, 168, 208};

    bool operator==(const Biome&) const = default;
};

/// These leave out the flora and the colours.
[[nodiscard]] Settings settings_of(Biome& biome);

}  // namespace wend
