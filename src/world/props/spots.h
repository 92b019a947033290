#pragma once

#include "corridors.h"

namespace wend {

/// A place that a rule finds, on the map. The prop stands as near to it as it can.
struct Spot {
    enum class Kind : std::uint8_t {
        entrance,
        exit,     ///< A goal that is in an entrance.
        centre,   ///< The prop would best stand right on it.
        nook,     ///< It would best stand against the wall beyond.
        passage,  ///< It would best stand against a wall to one side.
        roadside,
    };

    SpotKey key;
    Kind kind;
    glm::vec2 at;
    glm::vec2 facing;           ///< It points toward whoever comes.
    float width;                ///< Of the corridor or the road.
    std::optional<float> deck;  ///< The height of the bridge that it is on.
    std::uint64_t hash = 0;     ///< It depends only on the key and the rule.

    [[nodiscard]] bool is_in_a_doorway() const {
        return kind == Kind::entrance || kind == Kind::exit;
    }

    bool operator==(const Spot&) const = default;
};

// These leave out the spots that are omitted or are not of the rule's share. Whether a spot is
// among them depends on nothing far from it.

[[nodiscard]] std::vector<Spot> spots_in(const Site& site, const Corridors& corridors,
                                         const Prop& prop);
[[nodiscard]] std::vector<Spot> spots_along(const BuiltRoad& road, const Prop& prop);

}  // namespace wend
