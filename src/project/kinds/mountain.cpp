#include "wend/project/kinds/mountain.h"

#include <algorithm>
#include <cmath>

#include "wend/terrain/relief.h"

namespace wend {

Mountain ObjectKind<Mountain>::drawn(const Polyline& path, const Bounds& map, std::uint64_t seed) {
    const Mountain::Shape usual;
    const float scale = map.longest_side() / ReliefSettings{}.size;
    const float radius =
        std::clamp(std::round(path.size() > 1 ? glm::distance(path.front(), path.back())
                                              : usual.radius * scale),
                   1.0F, Mountain::max_radius);
    const float height = std::min(std::round(radius * usual.height / usual.radius), 3000.0F);
    return {.shape = {.at = path.front(), .radius = radius, .height = height, .seed = seed}};
}

void ObjectKind<Mountain>::rescale(Mountain& mountain, float scale) {
    Mountain::Shape& shape = mountain.shape;
    shape.radius = std::clamp(shape.radius * scale, 1.0F, Mountain::max_radius);
    shape.height = std::min(shape.height * scale, Mountain::max_rise);
}

}  // namespace wend
