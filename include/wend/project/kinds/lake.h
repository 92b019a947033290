#pragma once

#include "wend/project/kinds/kind.h"
#include "wend/terrain/dug_lake.h"

namespace wend {

template <>
struct ObjectKind<DugLake> : PinKind<DugLake> {
    static constexpr auto key = "lake";
    static constexpr auto list_key = "lakes";
    static constexpr auto label = to_translate("Lake");
    static constexpr auto icon =
        "M3 13c0-5 5-8 9-6s9-1 9 5-5 7-9 6-9 1-9-5zM7 12.5c2-2 3 1.5 5 0s3 1.5 5 0";
    static constexpr auto summary = "Dug into the ground, and filled with still water";
    static constexpr auto example = "--at 480,560 --radius 30 --depth 3";
    static constexpr auto point_name = "lake";
    static constexpr auto add_label = to_translate("Add a lake");
    static constexpr auto shortcut = "U";
    static constexpr auto hint =
        to_translate("Click to dig a lake, or drag round its shore. Drag its pin to move it.");
    static constexpr bool is_of_the_park = false;

    /// A path that goes round some ground is its shore. A straight one is its radius.
    [[nodiscard]] static DugLake drawn(const Polyline& path, const Bounds& map, std::uint64_t seed);
    static void rescale(DugLake& lake, float scale);
};

}  // namespace wend
