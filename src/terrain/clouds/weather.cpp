#include "wend/terrain/weather.h"

#include "wend/base/geometry.h"

namespace wend {

glm::vec3 Weather::to_sun() const {
    // The sun's path is that of a day in May at middle latitudes, and is 55° up at noon.
    const float day = (hour - 12.0F) / 14.0F;
    const glm::vec2 bearing = direction_at(0.25F + 0.62F * day);
    const glm::vec2 lift = direction_at(55.0F / 360.0F * direction_at(day / 2.0F).x);
    return {lift.x * bearing.x, lift.y, lift.x * bearing.y};
}

glm::vec2 Weather::wind_velocity() const {
    return wind * direction_at(wind_from / 360.0F + 0.25F);
}

Settings settings_of(Weather& weather) {
    return {
        {"hour", phrase("Time of day"), NumberField{&weather.hour, 5.2, 18.8}, "h",
         phrase("The sun rises at 5, is due south at 12 and sets at 19")},
        {"haze", phrase("Haze"), NumberField{&weather.haze, 0, 1}, "",
         phrase("From clear air to mist")},
        {"cloud-cover", phrase("Cloud cover"), NumberField{&weather.cloud_cover, 0, 1}, "",
         phrase("The share of the sky that is cloud")},
        {"cloud-height", phrase("Cloud height"), NumberField{&weather.cloud_height, 30, 8000}, "m",
         phrase("From the sea, or the lowest ground, to their base")},
        {"wind", phrase("Wind"), NumberField{&weather.wind, 0, 25}, "m/s",
         phrase("It carries the clouds, and sways grass and trees")},
        {"wind-from", phrase("Wind from"), NumberField{&weather.wind_from, 0, 360}, "°",
         phrase("Clockwise from north"), true},
    };
}

}  // namespace wend
