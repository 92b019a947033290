#pragma once

#include <glm/vec3.hpp>

#include "wend/base/setting.h"

namespace wend {

struct Weather {
    float hour = 14.5F;  ///< The sun is due south at 12, rises at 5 and sets at 19.
    float haze = 0.3F;
    float mist = 0.0F;  ///< From 0 to 1. It lies in the hollows at every hour.
    float cloud_cover = 0.35F;
    float cloud_height = 700.0F;  ///< Metres from the sea or the lowest ground to their base.
    float wind = 4.0F;            ///< Metres a second.
    float wind_from = 250.0F;     ///< Degrees clockwise from north.
    float exposure = 0.0F;        ///< Stops over the exposure that suits the hour.

    /// Both return unit vectors, which may point below the horizon.
    [[nodiscard]] glm::vec3 to_sun() const;
    [[nodiscard]] glm::vec3 to_moon() const;

    /// How thickly mist lies in the hollows, from 0 to 1. It gathers before dawn, and the sun lifts
    /// it.
    [[nodiscard]] float mist_now() const;

    /// Metres a second, east and south.
    [[nodiscard]] glm::vec2 wind_velocity() const;

    bool operator==(const Weather&) const = default;
};

[[nodiscard]] Settings settings_of(Weather& weather);

}  // namespace wend
