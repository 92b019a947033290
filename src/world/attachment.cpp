#include "wend/world/attachment.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace wend {
namespace {

using Place = Anchor::Place;

/// A point attaches to an entrance from this many metres to either side of it. A road's end may
/// also lie as far inside it, or as far beyond the berth that the road keeps from the maze.
constexpr float doorway = 3.0F;

/// Any other point attaches to an entrance from this many metres in front of it.
constexpr float doorstep = 8.0F;

/// A point attaches to a maze's side from at least this many metres outside it.
constexpr float surrounds = 4.0F;

/// A move of fewer metres or degrees than this is rounding, and must not change the project.
constexpr float unmoved = 0.002F;

constexpr int most_strides = 1000;

/// The width of a road, whose ends keep a berth from the maze. Other objects have none.
template <typename Object>
std::optional<float> road_width_of(const Object& object) {
    if constexpr (std::is_same_v<Object, Road>) {
        return object.shape.width;
    }
    return std::nullopt;
}

/// The entrance that `end` stands in.
std::optional<std::size_t> entrance_holding(const Site& site, std::optional<glm::vec2> end) {
    const std::vector<Entrance>& entrances = site.survey->entrances;
    const auto away = [&](const Entrance& entrance) { return glm::distance(entrance.at, *end); };
    const auto nearest = end ? std::ranges::min_element(entrances, {}, away) : entrances.end();
    return nearest != entrances.end() && away(*nearest) < pitch_of(site.maze)
               ? std::optional<std::size_t>(nearest - entrances.begin())
               : std::nullopt;
}

/// The entrances that hold neither the start nor the goal, which anchors know by number.
std::vector<std::size_t> numbered_entrances(const Site& site) {
    std::vector<std::size_t> numbered(site.survey->entrances.size());
    std::iota(numbered.begin(), numbered.end(), 0);
    std::erase(numbered, entrance_holding(site, site.survey->start));
    std::erase(numbered, entrance_holding(site, site.survey->goal));
    return numbered;
}

/// Gives the anchors at a maze's numbered entrances the numbers that those have now. One whose
/// entrance has not moved keeps it, and the others share out the rest. If there are too few, the
/// numbers run on past the last.
void renumber(const std::vector<Anchor*>& anchors, const Site& site) {
    const std::vector<std::size_t> numbered = numbered_entrances(site);
    std::map<int, glm::vec2> places;
    for (const Anchor* const anchor : anchors) {
        places.emplace(anchor->entrance, anchor->local * pitch_of(site.maze));
    }
    std::map<int, int> numbers;
    std::set<int> taken;
    for (const auto& [was, place] : places) {
        const auto found = std::ranges::find(numbered, entrance_holding(site, place));
        if (const auto now = static_cast<int>(found - numbered.begin());
            found != numbered.end() && taken.insert(now).second) {
            numbers[was] = now;
        }
    }
    for (const auto& [was, place] : places) {
        int now = was < std::ssize(numbered) && !taken.contains(was) ? was : 0;
        for (; !numbers.contains(was); ++now) {
            if (taken.insert(now).second) {
                numbers[was] = now;
            }
        }
    }
    for (Anchor* const anchor : anchors) {
        anchor->entrance = numbers.at(anchor->entrance);
    }
}

/// Returns the entrance with the anchor's role or number. If there is none, it returns another.
std::optional<std::size_t> entrance_for(const Anchor& anchor, const Site& site) {
    const Survey& survey = *site.survey;
    if (anchor.place < Place::start_entrance || survey.entrances.empty()) {
        return std::nullopt;
    }
    const auto number = static_cast<std::size_t>(anchor.entrance);
    if (anchor.place == Place::entrance) {
        const std::vector<std::size_t> numbered = numbered_entrances(site);
        return number < numbered.size() ? numbered[number] : number % survey.entrances.size();
    }
    const auto own =
        entrance_holding(site, anchor.place == Place::start_entrance ? survey.start : survey.goal);
    return own ? own : entrance_holding(site, anchor.local * pitch_of(site.maze)).value_or(0);
}

/// Returns where a line from far off in `direction` first meets the maze, in its own frame.
glm::vec2 side_of(const Site& site, glm::vec2 direction) {
    const glm::vec2 outward =
        direction == glm::vec2(0.0F) ? glm::vec2(1, 0) : glm::normalize(direction);
    float reach = glm::length(site.footprint->bounds().size());
    for (int stride = 0; stride < most_strides && reach > 0.0F; ++stride) {
        const float gap =
            distance_outside(site.plot.outline, site.maze.placement.to_map(reach * outward));
        if (gap < unmoved / 4.0F) {
            break;
        }
        reach -= gap;
    }
    return std::max(reach, 0.0F) * outward;
}

/// Brings `anchor.local` up to date, and returns the frame of its place in the maze's own.
Placement locate(Anchor& anchor, const Site& site, std::optional<float> road_width, float spacing) {
    const float pitch = pitch_of(site.maze);
    if (const auto index = entrance_for(anchor, site)) {
        const Entrance& entrance = site.survey->entrances[*index];
        anchor.local = entrance.at / pitch;
        return {road_width ? forecourt_of(site, entrance, *road_width, spacing) : entrance.at,
                360.0F * turns_of(entrance.outward)};
    }
    if (anchor.place == Place::side) {
        return {side_of(site, anchor.local)};
    }
    if (anchor.place == Place::start || anchor.place == Place::goal) {
        const auto end = anchor.place == Place::start ? site.survey->start : site.survey->goal;
        anchor.local = end ? *end / pitch : anchor.local;
    }
    return {anchor.local * pitch};
}

/// An anchor for a point on the map, and how far the point is from being just there.
struct AnchorCandidate {
    float misfit;
    Anchor anchor;
};

std::optional<AnchorCandidate> candidate_at(glm::vec2 point, const Site& site,
                                            std::optional<float> road_width, float spacing) {
    const Survey& survey = *site.survey;
    const float pitch = pitch_of(site.maze);
    const glm::vec2 local = site.maze.placement.to_local(point);
    const float outside = distance_outside(site.plot.outline, point);
    const float berth = road_width ? berth_of(site.plot, {*road_width}, spacing) + doorway : 0.0F;
    Anchor anchor{.at = point, .maze = site.maze.id, .local = local / pitch};

    std::optional<AnchorCandidate> best;
    const std::optional<std::size_t> start_door = entrance_holding(site, survey.start);
    const std::optional<std::size_t> goal_door = entrance_holding(site, survey.goal);
    int unnamed = 0;
    for (std::size_t i = 0; i < survey.entrances.size(); ++i) {
        const auto& [at, outward] = survey.entrances[i];
        Anchor at_door{point, Place::entrance, site.maze.id, unnamed, at / pitch};
        if (i == start_door) {
            at_door.place = Place::start_entrance;
        } else if (i == goal_door) {
            at_door.place = Place::goal_entrance;
        } else {
            ++unnamed;
        }
        const float ahead = glm::dot(local - at, outward);
        const float aside = std::abs(cross(outward, local - at));
        const bool is_before = road_width ? ahead > -doorway && outside < berth
                                          : ahead > -site.maze.walls.thickness && ahead < doorstep;
        if (is_before && aside < (best ? best->misfit : doorway)) {
            best = {aside, at_door};
        }
    }
    if (best || outside > std::max(berth, surrounds)) {
        return best;
    }
    anchor.place = outside > 0.0F ? Place::side : Place::frame;
    for (const auto& [place, end] :
         {std::pair(Place::start, survey.start), {Place::goal, survey.goal}}) {
        anchor.place = end && glm::distance(*end, local) < pitch / 2.0F ? place : anchor.place;
    }
    return AnchorCandidate{doorway + outside, anchor};
}

std::optional<Anchor> anchor_at(glm::vec2 point, std::span<const Site> sites,
                                std::optional<float> road_width, float spacing) {
    std::optional<AnchorCandidate> best;
    for (const Site& site : sites) {
        auto found = site.footprint ? candidate_at(point, site, road_width, spacing) : std::nullopt;
        if (found && (!best || found->misfit < best->misfit)) {
            const Placement frame = locate(found->anchor, site, road_width, spacing);
            found->anchor.offset = frame.to_local(site.maze.placement.to_local(point));
            found->anchor.degrees = site.maze.placement.degrees + frame.degrees;
            best = found;
        }
    }
    return best ? std::optional(best->anchor) : std::nullopt;
}

/// Returns the anchor of each point, or null. Anchors that are at one place take its points in
/// turn.
std::vector<const Anchor*> anchors_of_points(std::span<const glm::vec2> points,
                                             const std::vector<Anchor>& anchors) {
    std::vector<const Anchor*> holders;
    for (const glm::vec2 point : points) {
        const Anchor* holder = nullptr;
        for (const Anchor& anchor : anchors) {
            if (anchor.at == point &&
                (holder == nullptr || std::ranges::count(holders, holder) > 0)) {
                holder = &anchor;
            }
        }
        holders.push_back(holder);
    }
    return holders;
}

template <typename Visit>
void for_each_attachable(Project& project, const Visit& visit) {
    project.for_each_object([&]<typename Object>(Object& object) {
        if constexpr (Attachable<Object>) {
            visit(object);
        }
    });
}

void renumber_entrances(Project& project, std::span<const Site> sites) {
    for (const Site& site : sites) {
        std::vector<Anchor*> numbered;
        for_each_attachable(project, [&](auto& object) {
            for (Anchor& anchor : object.anchors) {
                if (anchor.maze == site.maze.id && anchor.place == Place::entrance &&
                    site.footprint) {
                    numbered.push_back(&anchor);
                }
            }
        });
        renumber(numbered, site);
    }
}

}  // namespace

glm::vec2 forecourt_of(const Site& site, const Entrance& entrance, float width, float spacing) {
    const float room = berth_of(site.plot, {width}, spacing) + 0.4F;
    const auto lacking_at = [&](glm::vec2 local) {
        return room - distance_outside(site.plot.outline, site.maze.placement.to_map(local));
    };
    // A stride of the room that is still lacking cannot overshoot. A door in a deep bay takes many.
    glm::vec2 at = entrance.at;
    for (int stride = 0; stride < most_strides && lacking_at(at) > unmoved / 4.0F; ++stride) {
        at += lacking_at(at) * entrance.outward;
    }
    return at;
}

std::size_t way_in_of(const Survey& survey) {
    return std::ranges::min_element(survey.entrances, {},
                                    [&](const Entrance& entrance) {
                                        return glm::distance(entrance.at,
                                                             survey.start.value_or(entrance.at));
                                    }) -
           survey.entrances.begin();
}

Project with_anchors_chosen(Project project, std::span<const Site> built) {
    std::optional<std::vector<Site>> sites;
    const float spacing = project.landscape.spacing();
    for_each_attachable(project, [&](auto& object) {
        for (const Anchor& anchor : std::exchange(object.anchors, {})) {
            if (anchor.place != Place::nearest) {
                object.anchors.push_back(anchor);
                continue;
            }
            if (!sites) {
                sites = build_sites(project, built);
            }
            if (const auto chosen = anchor_at(anchor.at, *sites, road_width_of(object), spacing)) {
                object.anchors.push_back(*chosen);
            }
        }
    });
    return project;
}

Project with_anchors_followed(Project project, std::span<const Site> sites) {
    renumber_entrances(project, sites);
    const Bounds map = project.landscape.bounds();
    for_each_attachable(project, [&]<typename Object>(Object& object) {
        const std::span<glm::vec2> points = ObjectKind<Object>::points_of(object);
        const std::vector<const Anchor*> holders = anchors_of_points(points, object.anchors);
        for (Anchor& anchor : object.anchors) {
            const auto site =
                std::ranges::find(sites, anchor.maze, [](const Site& any) { return any.maze.id; });
            const Maze* const maze = project.find(anchor.maze);
            if (site == sites.end() || !site->footprint || maze == nullptr) {
                continue;
            }
            const Placement frame =
                locate(anchor, *site, road_width_of(object), project.landscape.spacing());
            const glm::vec2 now =
                glm::clamp(maze->placement.to_map(frame.to_map(anchor.offset)), map.low, map.high);
            const float turned = maze->placement.degrees + frame.degrees - anchor.degrees;
            if (std::abs(turned) > unmoved) {
                anchor.degrees += turned;
                if constexpr (Facing<Object>) {
                    const float yaw = object.shape.yaw_degrees + turned;
                    object.shape.yaw_degrees = yaw - 360.0F * std::floor(yaw / 360.0F);
                }
            }
            if (glm::distance(now, anchor.at) > std::max(unmoved, 1e-6F * glm::length(now))) {
                anchor.at = glm::min(glm::round(now * 1e3F) / 1e3F, map.high);
                for (std::size_t i = 0; i < points.size(); ++i) {
                    points[i] = holders[i] == &anchor ? anchor.at : points[i];
                }
            }
        }
    });
    return project;
}

}  // namespace wend
