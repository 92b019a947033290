#pragma once

#include "wend/footprint/walls.h"
#include "wend/materials/finish.h"
#include "wend/project/kinds/prop.h"
#include "wend/terrain/biome.h"
#include "wend/terrain/weather.h"

namespace wend {

using Finishes = std::map<MaterialId, Finish>;

/// What ties a maze to its ground. Each but the verge's width is from 0 to 1.
struct Dressing {
    float verge = 0.0F;  ///< Metres.
    float wear = 0.0F;   ///< How far the earth is worn at the entrances.
    float weeds = 0.0F;
    float ivy = 0.0F;
    float border = 0.0F;   ///< How thickly flowers grow on the verge.
    float flowers = 0.0F;  ///< This and the next are scattered round about.
    float stones = 0.0F;
    bool has_fence = false;

    bool operator==(const Dressing&) const = default;
};

[[nodiscard]] Settings settings_of(Dressing& dressing);

/// The look of a whole project, as docs/themes.md describes it. A default one is `plain`.
struct Theme {
    std::string name = "plain";
    std::string summary = "A green park in summer, with hedges";
    Finishes materials;
    GroundLayers ground = builtin_materials()->ground;
    Biome biome;
    float forest = 0.0F;    ///< Land that has no forest is given this much.
    bool is_snowy = false;  ///< Snow lies on whatever is built and faces up.
    WallSettings walls;     ///< Only those that `themed_settings_of` lists count.
    Dressing dressing;
    Weather weather;
    Colour plan_floor{231, 215, 179};
    std::vector<Prop> props;  ///< These are rules for every maze or road, and have no ids.

    bool operator==(const Theme&) const = default;
};

/// These are the settings of the walls that a theme gives. None of them moves a wall.
[[nodiscard]] Settings themed_settings_of(WallSettings& walls);

}  // namespace wend
