#include "wend/project/kinds/waves.h"

#include <numbers>

namespace wend {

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

}  // namespace wend
