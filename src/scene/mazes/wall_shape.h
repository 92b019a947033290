#pragma once

#include "wend/base/random.h"
#include "wend/footprint/wall_style.h"
#include "wend/footprint/wall_zones.h"

namespace wend {

/// A corner of a wall's outline.
struct WallColumn {
    glm::vec2 at;
    glm::vec2 mitre;  ///< It moves by this when the faces on either hand move out by one.
    /// Whether the edge that follows it lies inside the walls, where one chunk or zone meets
    /// another.
    bool is_seam;
};

using WallContour = std::vector<WallColumn>;

/// Adds corners to a ring, so that no edge is longer than `step`.
[[nodiscard]] Ring with_short_edges(const Ring& ring, float step);

/// Returns a column for each corner of `ring`. Its seams are the edges that lie inside the walls of
/// `whole`, so without that it has none.
[[nodiscard]] WallContour contour_of(const Ring& ring, const Footprint* whole = nullptr);

/// A straight length of a wall's face, with the wall on its right.
struct WallFace {
    glm::vec2 from;
    glm::vec2 to;

    [[nodiscard]] glm::vec2 middle() const { return (from + to) / 2.0F; }
    [[nodiscard]] float length() const { return glm::distance(from, to); }
    [[nodiscard]] glm::vec2 along() const { return glm::normalize(to - from); }
    [[nodiscard]] glm::vec2 outward() const { return -quarter_turn(along()); }
};

/// A corner that points out of a wall, and is nearly square.
struct WallCorner {
    glm::vec2 at;
    std::array<glm::vec2, 2> faces;  ///< Each runs from there to the next corner.

    [[nodiscard]] glm::vec2 mitre() const {
        return -glm::normalize(faces[0]) - glm::normalize(faces[1]);
    }
};

/// Says where the surface of one zone of a maze's walls lies. That depends only on the place, so
/// neighbouring chunks meet, and an edit changes nothing far from it.
class WallShape {
public:
    WallShape(const Footprint& whole, const WallZone& zone, WallDetail wanted);

    const Footprint& footprint;
    const Outlines& region;
    const WallSettings& walls;
    WallDetail detail;
    WallSection section;

    /// These have as many columns as the relief or the ruin needs.
    [[nodiscard]] const std::vector<WallContour>& contours() const { return contours_; }

    /// Cuts all but the seams into lengths of at most `longest` metres.
    [[nodiscard]] std::vector<WallFace> faces(float longest) const;
    [[nodiscard]] std::vector<WallCorner> corners() const;

    [[nodiscard]] bool is_level() const { return walls.ruin == 0.0F && !section.relief; }

    /// Returns about half the wall's thickness behind a point on its outline.
    [[nodiscard]] float depth_behind(glm::vec2 point, glm::vec2 outward) const;

    /// Returns the share of its height that the wall has there.
    [[nodiscard]] float standing_share(glm::vec2 point, glm::vec2 outward) const;

    /// Fits a profile to the wall at one column.
    [[nodiscard]] std::vector<ProfilePoint> profile_at(const WallColumn& column,
                                                       std::vector<ProfilePoint> profile) const;

    /// Whether something may lie `reach` metres out from a face, and the same from the one
    /// opposite, and still leave a body its way.
    [[nodiscard]] bool has_room(const WallFace& face, float reach) const;

private:
    std::vector<WallContour> contours_;
};

/// Returns random numbers that belong to a place, and to one `purpose` there.
[[nodiscard]] Random random_at(glm::vec2 point, std::uint64_t purpose);

}  // namespace wend
