#pragma once

#include "wend/project/kinds/kind.h"
#include "wend/terrain/water.h"

namespace wend {

template <>
struct ObjectKind<Spring> : PinKind<Spring> {
    static constexpr auto key = "spring";
    static constexpr auto list_key = "springs";
    static constexpr auto label = to_translate("Spring");
    static constexpr auto icon = "M12 3c4 5 6.5 8.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11.5 8 8 12 3z";
    static constexpr auto summary = "Its river finds its own way down";
    static constexpr auto example = "--at 320,280 --flow 4";
    static constexpr auto point_name = "spring";
    static constexpr auto add_label = to_translate("Add a spring");
    static constexpr auto shortcut = "I";
    static constexpr auto hint = to_translate(
        "Click to place a spring. Its river finds its way down, and fills any hollow with a lake.");
    static constexpr bool is_of_the_park = false;
};

}  // namespace wend
