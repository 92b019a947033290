#include "wend/project/scenery.h"

#include <numbers>

#include "wend/terrain/heightfield.h"

namespace wend {
namespace {

Setting position_setting(glm::vec2& at) {
    return {"at",
            "Position",
            NumberPairField{{&at, -max_map_size, max_map_size}, ','},
            "m",
            "East and south of the map's north-west corner",
            true};
}

}  // namespace

float Waves::Shape::wavelength() const {
    constexpr float gravity = 9.81F;
    return std::max(2.0F * std::numbers::pi_v<float> * speed * speed / gravity, 0.6F);
}

Settings settings_of(Waves::Shape& waves) {
    return {
        {"height", "Height", NumberField{&waves.height, 0, 10}, "m",
         "From trough to crest, near the epicentre"},
        {"speed", "Speed", NumberField{&waves.speed, 0, 30}, "m/s", "Faster waves are longer"},
        {"roughness", "Roughness", NumberField{&waves.roughness, 0, 1}, "",
         "From clean rings to a choppy sea"},
        position_setting(waves.at),
    };
}

Settings settings_of(Marker::Shape& marker) {
    return {
        {"yaw", "Facing", NumberField{&marker.yaw_degrees, -360, 360}, "°", "Clockwise from north"},
        position_setting(marker.at),
    };
}

}  // namespace wend
