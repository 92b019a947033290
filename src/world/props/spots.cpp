#include "spots.h"

#include <algorithm>
#include <cmath>

#include "wend/base/random.h"

namespace wend {
namespace {

/// Rounds to half pitches, where a grid's cells and walls lie, so that rounding errors in `place`
/// do not change the hash.
std::uint64_t hash_of_place(glm::vec2 place, ObjectId salt) {
    const glm::i64vec2 square = glm::round(2.0F * place);
    return scramble(scramble(scramble(salt) + square.x) + square.y);
}

/// Returns the metres along `line` at which to put props, about `every` apart. Counting from one
/// end would move them all when the line changes anywhere. So some bends, which are chosen by their
/// own places, divide it into stretches that are each spaced by themselves.
std::vector<float> spaced_along(const Polyline& line, float every, float pitch) {
    const float window = 3.0F * every;
    std::vector<float> distances{0.0F};
    std::vector<std::uint64_t> ranks{0};
    for (std::size_t i = 1; i < line.size(); ++i) {
        distances.push_back(distances.back() + glm::distance(line[i - 1], line[i]));
        ranks.push_back(hash_of_place(line[i] / pitch, 0));
    }

    std::vector<float> spaced;
    float from = 0.0F;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float to = distances[i];
        const auto rank_at = [&](float metres) {
            return ranks.begin() +
                   (std::ranges::lower_bound(distances, metres) - distances.begin());
        };
        const auto outranks = [&](std::uint64_t other) { return other > ranks[i]; };
        if (i + 1 == line.size() ||
            (to - from >= window && distances.back() - to >= window &&
             std::none_of(rank_at(to - window), rank_at(to + window), outranks))) {
            const int count = std::max(static_cast<int>(std::lround((to - from) / every)), 1);
            for (int prop = 0; prop < count; ++prop) {
                spaced.push_back(glm::mix(
                    from, to, (static_cast<float>(prop) + 0.5F) / static_cast<float>(count)));
            }
            from = to;
        }
    }
    return spaced;
}

std::vector<Corridors::Junction> along_the_route(const Site& site, float every) {
    const Polyline route = simplified(site.survey->route, 0.05F * site.maze.walls.corridor);
    std::vector<Corridors::Junction> places;
    std::size_t next = 1;
    float passed = 0.0F;
    for (const float metres : length_of(route) > 0.0F
                                  ? spaced_along(route, every, pitch_of(site.maze))
                                  : std::vector<float>{}) {
        while (next + 1 < route.size() &&
               passed + glm::distance(route[next - 1], route[next]) <= metres) {
            passed += glm::distance(route[next - 1], route[next]);
            ++next;
        }
        const glm::vec2 onward = glm::normalize(route[next] - route[next - 1]);
        places.push_back({route[next - 1] + (metres - passed) * onward, -onward});
    }
    return places;
}

/// Returns the sharp bends of the centre lines, each facing the inside of its bend.
std::vector<Corridors::Junction> bends_in(const Site& site) {
    constexpr float sharpest_cosine = 0.6F;
    std::vector<Corridors::Junction> corners;
    for (const Polyline& line : site.survey->centre_lines) {
        const Polyline bends = simplified(line, 0.2F * site.maze.walls.corridor);
        for (std::size_t i = 1; i + 1 < bends.size(); ++i) {
            const glm::vec2 in = glm::normalize(bends[i] - bends[i - 1]);
            const glm::vec2 out = glm::normalize(bends[i + 1] - bends[i]);
            if (glm::dot(in, out) < sharpest_cosine) {
                corners.push_back({bends[i], glm::normalize(out - in)});
            }
        }
    }
    return corners;
}

/// Finds the spots of one rule in one maze, in the maze's own frame.
class MazeSpots {
public:
    MazeSpots(const Site& site, const Corridors& corridors, const PropRule& rule) : site_(site) {
        const Survey& survey = *site.survey;
        switch (rule.on) {
        case PropRule::Place::entrances:
            for (const Entrance& entrance : survey.entrances) {
                add(Spot::Kind::entrance, {{entrance.at, entrance.outward}});
            }
            break;
        case PropRule::Place::start:
            add_end(survey.start, Spot::Kind::entrance, Spot::Kind::nook);
            break;
        case PropRule::Place::goal:
            add_end(survey.goal, Spot::Kind::exit, Spot::Kind::centre);
            break;
        case PropRule::Place::dead_ends:
            add(Spot::Kind::nook, corridors.dead_ends);
            break;
        case PropRule::Place::junctions:
            add(Spot::Kind::nook, corridors.junctions);
            break;
        case PropRule::Place::corners:
            add(Spot::Kind::nook, bends_in(site));
            break;
        case PropRule::Place::rooms:
            for (const glm::vec2 middle : survey.rooms) {
                add(Spot::Kind::centre, {{middle, {0.0F, 1.0F}}});
            }
            break;
        case PropRule::Place::route:
            add(Spot::Kind::passage, along_the_route(site, rule.every));
            break;
        case PropRule::Place::road:
            break;
        }
    }

    std::vector<Spot> found;

private:
    void add(Spot::Kind kind, const std::vector<Corridors::Junction>& places) {
        const float pitch = pitch_of(site_.maze);
        for (const auto& [at, back] : places) {
            found.push_back(
                {{site_.maze.id, at / pitch}, kind, at, back, site_.maze.walls.corridor});
        }
    }

    void add_end(std::optional<glm::vec2> end, Spot::Kind in_an_entrance, Spot::Kind within) {
        const Survey& survey = *site_.survey;
        const float corridor = site_.maze.walls.corridor;
        if (!end) {
            return;
        }
        for (const Entrance& entrance : survey.entrances) {
            if (glm::distance(entrance.at, *end) < 0.3F * corridor) {
                add(in_an_entrance, {{entrance.at, entrance.outward}});
                return;
            }
        }
        Polyline route = subdivided(survey.route, 0.25F * corridor);
        if (end == survey.goal) {
            std::ranges::reverse(route);
        }
        const auto away = std::ranges::find_if(
            route, [&](glm::vec2 point) { return glm::distance(point, *end) > 0.4F * corridor; });
        add(within,
            {{*end, away == route.end() ? glm::vec2(0.0F, 1.0F) : glm::normalize(*away - *end)}});
    }

    const Site& site_;
};

/// A spot is omitted if it is within `reach` of one that the rule lists, in the units of their
/// keys.
void keep_wanted(std::vector<Spot>& spots, const Prop& prop, float reach) {
    for (Spot& spot : spots) {
        spot.hash = hash_of_place(spot.key.at, prop.id);
    }
    std::erase_if(spots, [&](const Spot& spot) {
        return Random(spot.hash).unit() >= prop.rule->share ||
               std::ranges::any_of(prop.rule->omitted, [&](const SpotKey& key) {
                   return key.host == spot.key.host && glm::distance(key.at, spot.key.at) < reach;
               });
    });
}

}  // namespace

std::vector<Spot> spots_in(const Site& site, const Corridors& corridors, const Prop& prop) {
    std::vector<Spot> spots = MazeSpots(site, corridors, *prop.rule).found;
    const bool is_spaced = prop.rule->on == PropRule::Place::route;
    keep_wanted(spots, prop,
                is_spaced ? std::min(0.4F * prop.rule->every / pitch_of(site.maze), 0.4F) : 0.2F);
    for (Spot& spot : spots) {
        spot.at = site.frame.to_map(spot.at);
        spot.facing = site.frame.turn(spot.facing);
    }
    return spots;
}

std::vector<Spot> spots_along(const BuiltRoad& road, const Prop& prop) {
    std::vector<Spot> spots;
    for (const Roadway& way : road.ways) {
        for (const float metres :
             spaced_along(simplified(way.course(), 0.1F), prop.rule->every, 1.0F)) {
            const Station& station = way.stations[std::min(
                static_cast<std::size_t>(metres / way.pitch), way.stations.size() - 1)];
            const glm::vec2 at = station.on_map() + std::fmod(metres, way.pitch) * station.heading;
            if (station.structure != Structure::tunnel) {
                spots.push_back({{road.road, at},
                                 Spot::Kind::roadside,
                                 at,
                                 -station.heading,
                                 way.section.width,
                                 station.structure == Structure::bridge
                                     ? std::optional(station.height_at(at))
                                     : std::nullopt});
            }
        }
    }
    keep_wanted(spots, prop, 0.4F * prop.rule->every);
    return spots;
}

}  // namespace wend
