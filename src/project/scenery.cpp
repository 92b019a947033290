#include "wend/project/scenery.h"

#include <numbers>

#include "wend/terrain/heightfield.h"

namespace wend {
namespace {

Setting position_setting(glm::vec2& at) {
    return {"at",
            phrase("Position"),
            NumberPairField{{&at, -max_map_size, max_map_size}, ','},
            "m",
            phrase("East and south of the map's north-west corner"),
            true};
}

}  // namespace

float Waves::Shape::wavelength() const {
    constexpr float gravity = 9.81F;
    return std::max(2.0F * std::numbers::pi_v<float> * speed * speed / gravity, 0.6F);
}

Settings settings_of(Waves::Shape& waves) {
    return {
        {"height", phrase("Height"), NumberField{&waves.height, 0, 10}, "m",
         phrase("From trough to crest, near the epicentre")},
        {"speed", phrase("Speed"), NumberField{&waves.speed, 0, 30}, "m/s",
         phrase("Faster waves are longer")},
        {"roughness", phrase("Roughness"), NumberField{&waves.roughness, 0, 1}, "",
         phrase("From clean rings to a choppy sea")},
        position_setting(waves.at),
    };
}

Settings settings_of(Marker::Shape& marker) {
    return {
        {"yaw", phrase("Facing"), NumberField{&marker.yaw_degrees, -360, 360}, "°",
         phrase("Clockwise from north")},
        position_setting(marker.at),
    };
}

}  // namespace wend
