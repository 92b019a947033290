#pragma once

#include "wend/project/kinds/kind.h"
#include "wend/project/kinds/tags.h"

namespace wend {

/// A named place to stand, and a camera there.
struct Marker {
    static constexpr float most_height = 50'000.0F;

    ObjectId id = 0;
    std::string name;

    struct Shape {
        glm::vec2 at{0.0F};
        float yaw_degrees = 0.0F;    ///< Clockwise from north.
        float height = 1.65F;        ///< Of the camera, above the ground or the bridge.
        float pitch_degrees = 0.0F;  ///< It is positive when looking up.
        float lens_degrees = 65.0F;  ///< Across the shorter side of a picture.

        bool operator==(const Shape&) const = default;
    } shape;

    std::vector<Anchor> anchors;
    Tags tags;

    bool operator==(const Marker&) const = default;
};

[[nodiscard]] Settings settings_of(Marker::Shape& marker);

template <>
struct ObjectKind<Marker> : PinKind<Marker> {
    static constexpr auto key = "marker";
    static constexpr auto list_key = "markers";
    static constexpr auto label = to_translate("Marker");
    static constexpr auto icon = "M6 21V3M6 4h13l-3 4 3 4H6";
    static constexpr auto summary = "A named place to stand and look from";
    static constexpr auto example = "--name Lookout --at 420,380 --yaw 135";
    static constexpr auto point_name = "marker";
    static constexpr auto add_label = to_translate("Add a marker");
    static constexpr auto shortcut = "";
    static constexpr auto hint = to_translate(
        "Click to place a marker, or drag toward what it looks at. Walk begins at the selected "
        "one.");
    static constexpr bool is_of_the_park = true;

    /// It faces the way that the pointer was dragged.
    [[nodiscard]] static Marker drawn(const Polyline& path, const Bounds& map, std::uint64_t seed);
};

}  // namespace wend
