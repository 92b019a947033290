#include "wend/project/kinds/marker.h"

#include <cmath>

namespace wend {

Settings settings_of(Marker::Shape& marker) {
    return {
        {"yaw", phrase("Facing"), NumberField{&marker.yaw_degrees, -360, 360}, "°",
         phrase("Clockwise from north")},
        {"height", phrase("Height"), NumberField{&marker.height, 0.1, Marker::most_height}, "m",
         phrase("Of its camera, above the ground")},
        {"pitch", phrase("Pitch"), NumberField{&marker.pitch_degrees, -90, 90}, "°",
         phrase("How far its camera looks up, or with a minus down")},
        {"lens", phrase("Lens"), NumberField{&marker.lens_degrees, 5, 140}, "°",
         phrase("The field of view across the shorter side of a picture")},
        position_setting(marker.at),
    };
}

Marker ObjectKind<Marker>::drawn(const Polyline& path, const Bounds& /*map*/,
                                 std::uint64_t /*seed*/) {
    const glm::vec2 dragged = path.back() - path.front();
    const float yaw = dragged == glm::vec2(0.0F) ? 0.0F : 360.0F * turns_of(quarter_turn(dragged));
    return {.shape = {path.front(), std::round(yaw)}};
}

}  // namespace wend
