#pragma once

#include "wend/project/kinds/kind.h"

namespace wend {

/// Rings of waves that spread over the sea or the lake that their epicentre lies in.
struct Waves {
    ObjectId id = 0;
    std::string name;

    struct Shape {
        glm::vec2 at{0.0F};
        float height = 0.6F;  ///< Metres from trough to crest, near the epicentre.
        float speed = 4.0F;   ///< Metres a second.
        float roughness = 0.4F;

        /// Metres. On deep water it follows from the speed.
        [[nodiscard]] float wavelength() const;

        bool operator==(const Shape&) const = default;
    } shape;

    bool operator==(const Waves&) const = default;
};

[[nodiscard]] Settings settings_of(Waves::Shape& waves);

template <>
struct ObjectKind<Waves> : PinKind<Waves> {
    static constexpr auto key = "waves";
    static constexpr auto list_key = "waves";
    static constexpr auto label = to_translate("Waves");
    static constexpr auto icon =
        "M2 9c3-4 5 4 8 0s5 4 8 0 3 0 4 1M2 16c3-4 5 4 8 0s5 4 8 0 3 0 4 1";
    static constexpr auto summary = "They spread over the sea or a lake from one point";
    static constexpr auto example = "--at 60,900 --height 0.8 --speed 5";
    static constexpr auto point_name = "wave's epicentre";
    static constexpr auto add_label = to_translate("Add waves");
    static constexpr auto shortcut = "";
    static constexpr auto hint =
        to_translate("Click in the sea or a lake to set waves spreading from there.");
    static constexpr bool is_of_the_park = false;
};

}  // namespace wend
