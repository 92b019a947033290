#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include <glm/vec3.hpp>

#include "wend/base/point_index.h"
#include "wend/roads/road.h"

namespace wend {

enum class Structure : std::uint8_t { surface, bridge, tunnel };
inline constexpr std::array<std::string_view, 3> structure_names{"surface", "bridge", "tunnel"};

/// A point on the middle of a road.
struct Station {
    glm::dvec3 at;      ///< Doubles, since a float's rounding would show as curvature.
    glm::vec2 heading;  ///< A unit vector on the map.
    float grade;        ///< Rise over run.
    float curvature;    ///< One over the radius, and positive to the right.
    Structure structure = Structure::surface;

    [[nodiscard]] glm::vec2 on_map() const { return {at.x, at.z}; }
    [[nodiscard]] float height() const { return static_cast<float>(at.y); }

    /// Returns the height at `point` of the plane in which the road lies here.
    [[nodiscard]] float height_at(glm::vec2 point) const {
        return height() + grade * glm::dot(point - on_map(), heading);
    }

    /// The point `right` metres to the side of it and `up` metres above.
    [[nodiscard]] glm::vec3 offset(float right, float up = 0.0F) const {
        const glm::vec2 point = on_map() + right * quarter_turn(heading);
        return {point.x, height() + up, point.y};
    }

    bool operator==(const Station&) const = default;
};

/// This is the diagonal of one square of the ground, in spacings. It is rounded up, so that a reach
/// of it takes in every corner.
inline constexpr float square_diagonal = 1.42F;

/// The measures that follow from a road's width, in metres.
struct CrossSection {
    static constexpr float verge = 0.45F;  ///< Beside the paving. On a bridge it is the kerb.
    static constexpr float railing = 1.1F;
    static constexpr float lining = 0.6F;  ///< The thickness of a tunnel's wall.

    float width = 0.0F;

    [[nodiscard]] float half() const { return width / 2.0F; }
    [[nodiscard]] float clear_half() const { return half() + verge; }
    [[nodiscard]] float headroom() const { return std::clamp(1.7F + 0.65F * width, 2.8F, 7.0F); }
    [[nodiscard]] float deck_depth() const { return std::min(0.3F + 0.12F * width, 1.6F); }
    [[nodiscard]] float pier_half() const { return 0.28F * width; }

    /// How far from its middle the ground must be level, for every triangle under it to be so.
    [[nodiscard]] float level_half(float spacing) const {
        return clear_half() + square_diagonal * spacing;
    }

    bool operator==(const CrossSection&) const = default;
};

/// An unbroken stretch of road as built. A road that shares part of another has several, or none.
struct Roadway {
    /// Stations `first` up to but excluding `end`.
    struct Run {
        Structure structure;
        std::size_t first;
        std::size_t end;
    };

    CrossSection section;
    Paving paving = Paving::asphalt;
    float pitch = 0.0F;              ///< Metres between stations on the map, and less than 1.
    std::vector<Station> stations;   ///< At least two.
    std::vector<std::size_t> piers;  ///< The stations that have one.

    /// If its start or its end stops just short of a maze, this holds the nearest point of the
    /// maze.
    std::array<std::optional<glm::vec2>, 2> thresholds;

    /// A spur ends at a waypoint, from which the road comes back. No road may leave it near that
    /// end, as that would make a sharp corner.
    bool is_spur = false;

    [[nodiscard]] float length() const { return pitch * static_cast<float>(stations.size() - 1); }
    [[nodiscard]] std::size_t stations_in(float metres) const;
    [[nodiscard]] float steepest() const;

    /// Whether it is wide and gentle enough for `road` to run along it. If not, `road` can only
    /// meet it and cross it.
    [[nodiscard]] bool will_do_for(const Road::Shape& road) const;

    [[nodiscard]] std::vector<Run> runs() const;
    [[nodiscard]] Polyline course() const;

    bool operator==(const Roadway&) const = default;
};

struct RoadFigures {
    std::array<int, 3> counts{};  ///< The number of unbroken runs of each `Structure`.
    std::array<float, 3> lengths{};
    float steepest = 0.0F;

    [[nodiscard]] float length() const { return lengths[0] + lengths[1] + lengths[2]; }
};

[[nodiscard]] RoadFigures figures_of(std::span<const Roadway> ways);

/// Where a point of the map lies beside a station of a road.
struct Roadside {
    const Roadway* way;
    std::size_t index;
    float distance;  ///< From the station.
    float ahead;     ///< Along its heading.
    float right;

    [[nodiscard]] const Station& station() const { return way->stations[index]; }

    /// Returns the height of the road abreast of the point.
    [[nodiscard]] float height() const { return station().height() + ahead * station().grade; }
};

/// Holds roadways, with a spatial index that finds those which pass a place.
class RoadNetwork {
public:
    void add(Roadway way);

    [[nodiscard]] const std::vector<Roadway>& ways() const { return ways_; }
    void set_piers(std::size_t way, std::vector<std::size_t> piers) {
        ways_[way].piers = std::move(piers);
    }

    /// Calls `visit` with a `Roadside` for each station that `point` is within `reach` of, counted
    /// from the outer edge of the verge.
    template <typename Visit>
    void for_each_near(glm::vec2 point, float reach, Visit&& visit) const {
        index_.for_each_near(point, reach + widest_half_, [&](Entry entry, float distance) {
            const Roadway& way = ways_[entry.way];
            if (distance <= reach + way.section.clear_half()) {
                const Station& station = way.stations[entry.station];
                const glm::vec2 offset = point - station.on_map();
                visit(Roadside{&way, entry.station, distance, glm::dot(offset, station.heading),
                               cross(station.heading, offset)});
            }
        });
    }

    /// Returns the nearest station within `reach` that `wanted` accepts.
    [[nodiscard]] std::optional<Roadside> nearest(
        glm::vec2 point, float reach,
        const std::function<bool(const Roadside&)>& wanted = {}) const;

private:
    struct Entry {
        std::uint32_t way;
        std::uint32_t station;
    };

    std::vector<Roadway> ways_;
    PointIndex<Entry> index_{16.0F};
    float widest_half_ = 0.0F;
};

[[nodiscard]] inline bool is_on_surface(const Roadside& side) {
    return side.station().structure == Structure::surface;
}

}  // namespace wend
