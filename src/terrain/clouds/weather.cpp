#include "wend/terrain/weather.h"

#include <cmath>

#include "wend/base/geometry.h"

namespace wend {
namespace {

/// `turns` is clockwise from east, and `degrees` is up from the horizon.
glm::vec3 in_the_sky(float turns, float degrees) {
    const glm::vec2 bearing = direction_at(turns);
    const glm::vec2 lift = direction_at(degrees / 360.0F);
    return {lift.x * bearing.x, lift.y, lift.x * bearing.y};
}

float hours_from_midnight(float hour) {
    return hour > 12.0F ? hour - 24.0F : hour;
}

}  // namespace

glm::vec3 Weather::to_sun() const {
    // The sun's path is that of a day in May at middle latitudes, and is 55° up at noon.
    if (const float day = (hour - 12.0F) / 14.0F; std::abs(day) <= 0.5F) {
        return in_the_sky(0.25F + 0.62F * day, 55.0F * direction_at(day / 2.0F).x);
    }
    const float night = hours_from_midnight(hour) / 10.0F;
    return in_the_sky(0.75F + 0.38F * night, -30.0F * direction_at(night / 2.0F).x);
}

glm::vec3 Weather::to_moon() const {
    // It is full, and so is up all night.
    const float night = hours_from_midnight(hour) / 24.0F;
    return in_the_sky(0.25F + night, 38.0F * direction_at(night).x);
}

float Weather::mist_now() const {
    return std::max(mist, glm::smoothstep(2.0F, 4.5F, hour) * glm::smoothstep(8.0F, 6.0F, hour) *
                              std::sqrt(haze));
}

glm::vec2 Weather::wind_velocity() const {
    return wind * direction_at(wind_from / 360.0F + 0.25F);
}

Settings settings_of(Weather& weather) {
    return {
        {"hour", phrase("Time of day"), NumberField{&weather.hour, 0, 24}, "h",
         phrase("The sun rises at 5, is due south at 12 and sets at 19. The moon is up all night")},
        {"haze", phrase("Haze"), NumberField{&weather.haze, 0, 1}, "",
         phrase("From clear air to mist")},
        {"mist", phrase("Mist"), NumberField{&weather.mist, 0, 1}, "",
         phrase("How thickly it lies in the hollows all day, and not only at dawn")},
        {"cloud-cover", phrase("Cloud cover"), NumberField{&weather.cloud_cover, 0, 1}, "",
         phrase("The share of the sky that is cloud")},
        {"cloud-height", phrase("Cloud height"), NumberField{&weather.cloud_height, 30, 8000}, "m",
         phrase("From the sea, or the lowest ground, to their base")},
        {"wind", phrase("Wind"), NumberField{&weather.wind, 0, 25}, "m/s",
         phrase("It carries the clouds, and sways grass and trees")},
        {"wind-from", phrase("Wind from"), NumberField{&weather.wind_from, 0, 360}, "°",
         phrase("Clockwise from north"), true},
        {"exposure", phrase("Exposure"), NumberField{&weather.exposure, -4, 4}, "stops",
         phrase("Brighter or darker than suits the hour")},
    };
}

}  // namespace wend
