#pragma once

#include "wend/project/kinds/kind.h"
#include "wend/terrain/mountain.h"

namespace wend {

template <>
struct ObjectKind<Mountain> : PinKind<Mountain> {
    static constexpr auto key = "mountain";
    static constexpr auto list_key = "mountains";
    static constexpr auto label = to_translate("Mountain");
    static constexpr auto icon = "M2 19L9 6l4 8 3-4 6 9z";
    static constexpr auto summary = "Raised on the ground, and weathered with it";
    static constexpr auto example = "--at 300,250 --height 160";
    static constexpr auto point_name = "summit";
    static constexpr auto add_label = to_translate("Add a mountain");
    static constexpr auto shortcut = "M";
    static constexpr auto hint = to_translate(
        "Click to raise a mountain, or drag from its summit to its foot. Drag its pin to move it.");
    static constexpr bool is_of_the_park = false;

    /// A click makes one that suits the map, and a drag sets its radius.
    [[nodiscard]] static Mountain drawn(const Polyline& path, const Bounds& map,
                                        std::uint64_t seed);
    static void rescale(Mountain& mountain, float scale);
};

}  // namespace wend
