#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "wend/base/anchor.h"
#include "wend/base/geometry.h"
#include "wend/base/object_id.h"
#include "wend/base/setting.h"

namespace wend {

enum class Paving : std::uint8_t { gravel, asphalt };
inline constexpr std::array<std::string_view, 2> paving_names{"gravel", "asphalt"};

/// Each of these is what a feature adds to the cost of a metre of road. A level, straight metre on
/// open ground costs 1. The costs of slope, curve and earthwork rise with the square of each.
struct RoadCosts {
    float slope = 0.8F;      ///< It applies in full at the steepest grade allowed.
    float curve = 1.5F;      ///< It applies in full at the tightest radius allowed.
    float earthwork = 2.5F;  ///< It applies in full at the deepest cut or fill allowed.
    float forest = 0.6F;     ///< In the densest forest.
    float water = 1.0F;      ///< Beside water.
    float crowding = 2.0F;   ///< Beside a road that could have been used instead.

    /// This is the whole cost of a metre along a road that is already there. If it were free, any
    /// detour along one would do.
    float sharing = 0.25F;

    float bridge = 7.0F;
    float bridge_slope = 1.5F;
    float bridge_curve = 5.0F;
    float bridge_height = 0.15F;  ///< For each metre above the ground.
    float bridge_depth = 1.0F;    ///< For each metre of water.

    float tunnel = 11.0F;
    float tunnel_slope = 3.0F;
    float tunnel_depth = 0.04F;  ///< For each metre below the ground.

    bool operator==(const RoadCosts&) const = default;
};

struct Roadway;

/// What the router found for a road. It is kept, so that a better router moves no saved road.
struct RoadCourse {
    /// This is a hash of the roadways and of all that they were laid on. The road is routed again
    /// if it no longer matches.
    std::uint64_t fingerprint = 0;
    std::shared_ptr<const std::vector<Roadway>> ways;

    bool operator==(const RoadCourse& other) const { return fingerprint == other.fingerprint; }
};

/// A road as the artist asks for it.
struct Road {
    static constexpr std::size_t most_waypoints = 32;
    static constexpr float steepest_grade = 60.0F;
    static constexpr float deepest_cut = 60.0F;

    ObjectId id = 0;
    std::string name;

    /// The defaults are those of a lane.
    struct Shape {
        Polyline stops;  ///< Its start, any waypoints, and its end.
        float width = 5.0F;
        Paving paving = Paving::asphalt;
        float max_grade = 10.0F;  ///< Percent.
        float min_radius = 12.0F;
        float max_cut = 6.0F;    ///< Metres above or below the ground, along its middle.
        float shoulder = 22.0F;  ///< The most metres over which it blends into the ground.
        bool no_bridges = false;
        bool no_tunnels = false;
        float longest_span = 400.0F;
        int mask = 4;  ///< The search steps to lattice points up to this many away.
        RoadCosts costs;

        bool operator==(const Shape&) const = default;
    } shape;

    std::vector<Anchor> anchors;
    std::optional<RoadCourse> course;  ///< None until it is built, or if there is no way.

    bool operator==(const Road&) const = default;
};

/// These leave out the stops.
[[nodiscard]] Settings settings_of(Road::Shape& road);

enum class RoadPreset : std::uint8_t { footpath, lane, highway };
inline constexpr std::array<std::string_view, 3> road_preset_names{"footpath", "lane", "highway"};

[[nodiscard]] Road::Shape road_of(RoadPreset preset, Polyline stops = {});

}  // namespace wend
