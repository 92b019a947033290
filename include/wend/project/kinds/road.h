#pragma once

#include "wend/project/kinds/kind.h"
#include "wend/roads/road.h"

namespace wend {

template <>
struct ObjectKind<Road> : SimpleKind<Road> {
    static constexpr auto key = "road";
    static constexpr auto list_key = "roads";
    static constexpr auto label = to_translate("Road");
    static constexpr auto icon = "M8 3L4 21M16 3l4 18M12 4v3M12 10.5v3M12 17v3";
    static constexpr auto summary = "It finds its own way, with its own bridges and tunnels";
    static constexpr auto example = "--from 200,300 --to 800,650 --max-grade 8";
    static constexpr auto point_name = "road";
    static constexpr bool is_of_the_park = true;

    [[nodiscard]] static std::span<glm::vec2> points_of(Road& road) { return road.shape.stops; }
};

}  // namespace wend
