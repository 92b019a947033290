#pragma once

#include <string>

#include "wend/base/object_id.h"
#include "wend/base/setting.h"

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

/// A named place to stand, and a way to face.
struct Marker {
    ObjectId id = 0;
    std::string name;

    struct Shape {
        glm::vec2 at{0.0F};
        float yaw_degrees = 0.0F;  ///< Clockwise from north.

        bool operator==(const Shape&) const = default;
    } shape;

    bool operator==(const Marker&) const = default;
};

[[nodiscard]] Settings settings_of(Waves::Shape& waves);
[[nodiscard]] Settings settings_of(Marker::Shape& marker);

}  // namespace wend
