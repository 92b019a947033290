#pragma once

#include <span>

#include "wend/footprint/footprint.h"
#include "wend/footprint/walls.h"

namespace wend {

/// One stroke of the brush that changes how some of a maze's walls are built. It takes the whole
/// thickness of each wall that it touches.
struct WallCoat {
    Polyline points;  ///< In pitches from the maze's centre, as is the radius.
    float radius = 0.5F;
    /// Each that is absent is left as it was.
    std::optional<WallStyle> style;
    std::optional<float> height;
    std::optional<float> ruin;

    bool operator==(const WallCoat&) const = default;
};

/// The brush that makes coats, as the artist sets it.
struct CoatBrush {
    enum class Style : std::uint8_t {
        unchanged
    };  ///< The rest are each `WallStyle`, counted from 1.

    float radius = 1.0F;  ///< Metres.
    Style style = Style::unchanged;
    std::optional<float> height = 1.0F;
    std::optional<float> ruin;

    /// `points` are in pitches, each of which is `pitch` metres.
    [[nodiscard]] WallCoat coat_along(Polyline points, float pitch) const;
};

[[nodiscard]] Settings settings_of(CoatBrush& brush);

/// Walls that are all built alike.
struct WallZone {
    Outlines region;
    WallSettings walls;
};

/// Says how each part of a maze's walls is built.
class WallZoning {
public:
    /// `pitch` is the metres to one unit of the coats.
    WallZoning(const Footprint& footprint, const WallSettings& walls,
               std::span<const WallCoat> coats = {}, float pitch = 1.0F);

    /// Divides `region`, which is a part of the walls, into zones that differ.
    [[nodiscard]] std::vector<WallZone> zones_of(const Outlines& region) const;

    /// The result is that of the zones, but for within a wall's thickness of their edges.
    [[nodiscard]] WallSettings at(glm::vec2 point) const;

private:
    struct Patch {
        Outlines area;  ///< In metres.
        Bounds bounds;
        WallCoat coat;
    };

    WallSettings walls_;
    std::vector<Patch> patches_;
};

}  // namespace wend
