#pragma once

#include <vector>

#include "wend/base/shared.h"
#include "wend/terrain/brush.h"
#include "wend/terrain/cover.h"
#include "wend/terrain/geo_place.h"
#include "wend/terrain/relief.h"
#include "wend/terrain/weathering.h"

namespace wend {

/// The ground and what grows on it. A default one is level, dry and bare.
struct Landscape {
    ReliefSettings relief;
    std::optional<Shared<Heightfield>> imported;  ///< Takes the place of `relief`.
    Weathering weathering;
    Shared<std::vector<Dab>> sculpting;
    std::optional<float> sea_level;
    CoverSettings cover;
    Shared<std::vector<Dab>> planting;
    Shared<std::vector<Dab>> painting;  ///< These lay the layers of the ground.

    std::optional<GeoPlace> place;  ///< Where imported ground is on Earth, if its file said.

    using Dabs = Shared<std::vector<Dab>> Landscape::*;
    static constexpr std::array<Dabs, 3> all_dabs{&Landscape::sculpting, &Landscape::planting,
                                                  &Landscape::painting};

    /// Returns the list that keeps the dabs of a brush.
    [[nodiscard]] static Dabs dabs_of(const Brush& brush);

    [[nodiscard]] Bounds bounds() const;

    /// Metres between the samples of its ground.
    [[nodiscard]] float spacing() const;

    bool operator==(const Landscape&) const = default;
};

/// The settings of the relief come first. Imported ground has none of those.
[[nodiscard]] Settings settings_of(Landscape& landscape);

/// Settings that suit a landform. Its heights follow `size`.
[[nodiscard]] Landscape preset(Landform form, std::uint64_t seed,
                               float size = ReliefSettings{}.size);

/// Returns a landscape of `ground` as it is, with no sea, weathering or forest.
[[nodiscard]] Landscape landscape_of(Heightfield ground, std::optional<GeoPlace> place = {});

/// Adds the dabs of one stroke of `brush` along `line`. A longer line begins with the same dabs.
[[nodiscard]] Landscape brushed(Landscape landscape, const Brush& brush, const Polyline& line);

}  // namespace wend
