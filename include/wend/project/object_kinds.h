#pragma once

#include <tuple>
#include <vector>

#include "wend/project/kinds/lake.h"
#include "wend/project/kinds/marker.h"
#include "wend/project/kinds/maze.h"
#include "wend/project/kinds/mountain.h"
#include "wend/project/kinds/prop.h"
#include "wend/project/kinds/road.h"
#include "wend/project/kinds/spring.h"
#include "wend/project/kinds/waves.h"

namespace wend {

template <ProjectObject... Objects>
struct KindList {
    using Storage = std::tuple<std::vector<Objects>...>;

    /// Calls `visit.template operator()<Object>()` for each kind, in order.
    template <typename Visit>
    static void for_each(const Visit& visit) {
        (visit.template operator()<Objects>(), ...);
    }

    template <typename Visit>
    static void for_each_pin(const Visit& visit) {
        for_each([&]<typename Object>() {
            if constexpr (Pin<Object>) {
                visit.template operator()<Object>();
            }
        });
    }
};

/// The one list of the kinds of object. Storage, the file, `add`, `set`, `list`, the object list,
/// the inspector and the tools all follow from it.
using ObjectKinds = KindList<Maze, Mountain, Spring, DugLake, Waves, Marker, Road, Prop>;

}  // namespace wend
