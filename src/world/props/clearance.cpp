#include "clearance.h"

#include <algorithm>
#include <cmath>

#include "wall_probe.h"

namespace wend {
namespace {

constexpr float room_to_pass = body_width + 0.04F;
constexpr float indexed_side = 96.0F;  ///< Metres.
constexpr float longest_way = 5.0F;    ///< Metres. Longer ones are cut up, so as to be indexed.

}  // namespace

Clearance::Clearance(const World& world) : world_(world) {
    for (const Site& site : world.sites) {
        corridors_.push_back(site.survey->centre_lines.empty() ? std::nullopt
                                                               : std::optional(Corridors(site)));
        for (const Footbridge& bridge : site.bridges->all()) {
            const Capsule plan{bridge.from_own({-bridge.reach(), 0.0F}),
                               bridge.from_own({bridge.reach(), 0.0F}), bridge.half_width + 0.3F};
            add({.plans = {plan.placed(site.frame, 1.0F)}, .is_aside = true});
        }
    }
}

void Clearance::index_ways_in(glm::ivec2 square) const {
    const Bounds area{glm::vec2(square) * indexed_side, glm::vec2(square + 1) * indexed_side};
    for (const Site& site : world_.sites) {
        Bounds local;
        for (const glm::vec2 corner : area.corners()) {
            local.include(site.frame.to_local(corner));
        }
        const Corridors* const corridors = corridors_of(site);
        for (const Capsule& own :
             corridors ? std::span(corridors->ways) : std::span<const Capsule>()) {
            if (!local.overlaps(
                    {glm::min(own.from, own.to) - 0.1F, glm::max(own.from, own.to) + 0.1F})) {
                continue;
            }
            const Capsule way = own.placed(site.frame, 1.0F);
            const int pieces = 1 + static_cast<int>(glm::distance(way.from, way.to) / longest_way);
            const glm::vec2 step = (way.to - way.from) / static_cast<float>(pieces);
            for (int piece = 0; piece < pieces; ++piece) {
                const glm::vec2 from = way.from + static_cast<float>(piece) * step;
                if (glm::ivec2(glm::floor((from + step / 2.0F) / indexed_side)) == square) {
                    ways_.add(from + step / 2.0F, {from, from + step});
                }
            }
        }
    }
}

const Corridors* Clearance::corridors_of(const Site& site) const {
    const std::optional<Corridors>& found = corridors_[&site - world_.sites.data()];
    return found ? &*found : nullptr;
}

std::vector<Capsule> Clearance::ways_near(glm::vec2 point, float reach) const {
    reach += longest_way / 2.0F;
    for_each_place(glm::floor((point - reach) / indexed_side),
                   glm::floor((point + reach) / indexed_side) + 1.0F, [&](glm::ivec2 square) {
                       if (indexed_squares_.insert({square.x, square.y}).second) {
                           index_ways_in(square);
                       }
                   });
    std::vector<Capsule> ways;
    ways_.for_each_near(point, reach, [&](const Capsule& way, float) { ways.push_back(way); });
    return ways;
}

bool Clearance::leaves_ways_clear(const Capsule& plan) const {
    return std::ranges::all_of(
        ways_near(plan.centre(), plan.reach() + room_to_pass), [&](const Capsule& way) {
            // A way that is off the middle leaves less room on its other side.
            const glm::vec2 nearest = way.nearest_to(plan);
            const float gap = plan.distance_to(nearest);
            return gap >= room_to_pass ||
                   (gap >= room_to_pass / 2.0F &&
                    gap + wall_distance(world_, nearest, room_to_pass) >= room_to_pass);
        });
}

float Clearance::gap_to_walls(const Capsule& plan) const {
    const int steps = static_cast<int>(std::ceil(glm::distance(plan.from, plan.to) / 0.3F));
    float distance = plan.radius + room_to_pass;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(std::max(steps, 1));
        distance = wall_distance(world_, glm::mix(plan.from, plan.to, share), distance);
    }
    return distance - plan.radius;
}

Clearance::Claim Clearance::judged(Claim claim) const {
    claim.is_aside = !claim.is_solid || std::ranges::all_of(claim.plans, [&](const Capsule& plan) {
        return leaves_ways_clear(plan);
    });
    return claim;
}

bool Clearance::suits_the_land(const Capsule& plan) const {
    constexpr float steepest = 0.8F;
    const Heightfield& ground = world_.ground();
    const glm::vec2 centre = plan.centre();
    const auto is_too_near = [&](const Tree* tree) {
        return plan.distance_to(plan_of(tree->at)) < tree->solid_radius() + 0.2F;
    };
    const auto is_paved = [&](const Roadside& side) {
        return side.station().structure != Structure::tunnel &&
               plan.distance_to(side.station().on_map()) < side.way->section.half();
    };
    // Between two mazes, the ground outside their walls may be the only way round.
    const auto is_beside = [&](const Site& site) {
        const glm::vec2 local = site.frame.to_local(centre);
        const float reach = plan.reach() + room_to_pass;
        return site.footprint && site.footprint->bounds().grown(reach).contains(local) &&
               distance_outside(site.plot.outline, centre) < reach;
    };
    return ground.bounds().contains(centre) && world_.wading_depth_at(centre) < 0.02F &&
           ground.steepness_at(centre) < steepest &&
           std::ranges::none_of(trees_near(world_.land->trees, ground, centre), is_too_near) &&
           !world_.land->roads().nearest(centre, plan.reach(), is_paved) &&
           std::ranges::count_if(world_.sites, is_beside) < 2;
}

bool Clearance::admits(const Claim& claim) const {
    return std::ranges::all_of(claim.plans, [&](const Capsule& plan) {
        const float to_walls = claim.is_built_in ? 0.0F : gap_to_walls(plan);
        if (to_walls < -0.005F) {
            return false;
        }
        const bool is_in_the_way = claim.is_solid && !leaves_ways_clear(plan);
        const auto is_on_start = [&](const Site& site) {
            return site.survey->start &&
                   plan.distance_to(site.frame.to_map(*site.survey->start)) < body_width / 2.0F;
        };
        if (is_in_the_way &&
            (to_walls < room_to_pass - 1e-3F || std::ranges::any_of(world_.sites, is_on_start))) {
            return false;
        }

        bool is_crowded = false;
        occupants_.for_each_near(
            plan.centre(), plan.reach() + widest_ + room_to_pass,
            [&](const Occupant& other, float) {
                const bool is_walked_between =
                    claim.is_solid && other.is_solid && (is_in_the_way || other.needs_ring);
                is_crowded = is_crowded ||
                             plan.gap_to(other.plan) < (is_walked_between ? room_to_pass : 0.02F);
            });
        return !is_crowded && (claim.is_built_in || site_at(world_, plan.centre()) != nullptr ||
                               suits_the_land(plan));
    });
}

void Clearance::add(const Claim& claim) {
    for (const Capsule& plan : claim.plans) {
        widest_ = std::max(widest_, plan.reach());
        occupants_.add(plan.centre(), {plan, claim.is_solid, !claim.is_aside});
    }
}

}  // namespace wend
