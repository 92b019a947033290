#include "fingerprint.h"

#include <bit>
#include <set>

#include "search/routing_context.h"

namespace wend {
namespace {

/// FNV-1a, taken a word at a time, with a shift that brings the high bits down again.
class Hasher {
public:
    void add_word(std::uint64_t word) {
        state_ = (state_ ^ word) * 0x100000001B3U;
        state_ ^= state_ >> 32U;
    }
    void add(double number) { add_word(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void add(glm::vec2 point) {
        add(point.x);
        add(point.y);
    }
    void add(std::string_view text) {
        for (const unsigned char letter : text) {
            add_word(letter);
        }
    }
    void add(const Roadway& way) {
        add(glm::vec2(way.section.width, way.pitch));
        add_word(way.stations.size());
        for (const Station& station : way.stations) {
            for (const double number : {station.at.x, station.at.y, station.at.z}) {
                add(number);
            }
            add(station.heading);
            add(glm::vec2(station.grade, station.curvature));
            add_word(static_cast<std::uint64_t>(station.structure));
        }
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0xCBF29CE484222325U;
};

/// A setting counts only where it differs from a lane's, so that a new one changes no fingerprint.
void add_request(Hasher& hash, Road::Shape& shape) {
    for (const glm::vec2 stop : shape.stops) {
        hash.add(stop);
    }
    Road::Shape lane;
    const Settings usual = settings_of(lane);
    std::set<std::string> unusual;
    for (const Setting& setting : settings_of(shape)) {
        if (text_of(setting) != text_of(*std::ranges::find(usual, setting.key, &Setting::key))) {
            unusual.insert(std::string(setting.key) + '=' + text_of(setting));
        }
    }
    for (const std::string& setting : unusual) {
        hash.add(setting);
    }
}

void add_land_under(Hasher& hash, const Roadway& way, const Countryside& land) {
    const Heightfield& ground = land.ground;
    const float reach = way.section.level_half(ground.spacing);
    for (const Station& station : way.stations) {
        const auto [first, end] =
            ground.samples_in(Bounds{station.on_map(), station.on_map()}.grown(reach));
        for_each_place(first, end, [&](glm::ivec2 sample) {
            hash.add(ground.heights[sample]);
            if (is_waterside(ground, land.water, sample)) {
                hash.add(land.water.level_at(sample));
            }
        });
    }
    for (const Plot& plot : land.plots) {
        const float berth = berth_of(plot, way.section, ground.spacing) + 2.0F;
        const Bounds around = bounds_of(plot.outline).grown(berth);
        if (std::ranges::any_of(way.stations, [&](const Station& station) {
                return around.contains(station.on_map()) &&
                       distance_outside(plot.outline, station.on_map()) < berth;
            })) {
            hash.add_word(static_cast<std::uint64_t>(plot.footing));
            for (const glm::vec2 corner : plot.outline) {
                hash.add(corner);
            }
        }
    }
}

/// Returns the earlier roadways that a road meets, crosses or runs along, and in turn those that
/// they meet, because it may follow several between two of its own.
std::set<const Roadway*> roads_joined_to(std::span<const Roadway> ways, const Road::Shape& shape,
                                         const RoadNetwork& earlier) {
    constexpr float reach = 5.0F;  // A stop that is this near to a road is on it.
    std::set<const Roadway*> joined;
    std::vector<const Roadway*> fresh;
    const auto look_round = [&](glm::vec2 point) {
        earlier.for_each_near(point, reach + shape.width / 2.0F, [&](const Roadside& side) {
            if (joined.insert(side.way).second) {
                fresh.push_back(side.way);
            }
        });
    };
    std::ranges::for_each(shape.stops, look_round);
    for (const Roadway& way : ways) {
        std::ranges::for_each(way.course(), look_round);
    }
    const auto is_near = [&](const Station& station, glm::vec2 stop) {
        return glm::distance(station.on_map(), stop) < 2.0F * reach + shape.width;
    };
    const bool is_all_its_own = ways.size() == 1 &&
                                is_near(ways[0].stations.front(), shape.stops.front()) &&
                                is_near(ways[0].stations.back(), shape.stops.back());
    while (!is_all_its_own && !fresh.empty()) {
        const Polyline course = fresh.back()->course();
        fresh.pop_back();
        std::ranges::for_each(course, look_round);
    }
    return joined;
}

}  // namespace

std::uint64_t fingerprint_of(std::span<const Roadway> ways, Road::Shape shape,
                             const Countryside& land, const RoadNetwork& earlier) {
    Hasher hash;
    add_request(hash, shape);
    hash.add(land.ground.spacing);
    for (const Roadway& way : ways) {
        hash.add(way);
        add_land_under(hash, way, land);
    }
    for (const Roadway* const way : roads_joined_to(ways, shape, earlier)) {
        hash.add(*way);
    }
    return hash.value();
}

}  // namespace wend
