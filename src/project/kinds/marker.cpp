#include "wend/project/kinds/marker.h"

#include <cmath>

namespace wend {

Settings settings_of(Marker::Shape& marker) {
    return {
        {"yaw", phrase("Facing"), NumberField{&marker.yaw_degrees, -360, 360}, "°",
         phrase("Clockwise from north")},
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
