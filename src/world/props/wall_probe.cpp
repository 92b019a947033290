#include "wall_probe.h"

#include <algorithm>
#include <cmath>

#include "wend/footprint/wall_style.h"
#include "wend/world/ruin.h"

namespace wend {

const Site* site_at(const World& world, glm::vec2 point) {
    const auto found = std::ranges::find_if(world.sites, [&](const Site& site) {
        const glm::vec2 local = site.frame.to_local(point);
        return site.footprint && site.footprint->bounds().contains(local) &&
               encloses(site.footprint->ground(), local);
    });
    return found == world.sites.end() ? nullptr : &*found;
}

std::optional<WallPoint> wall_near(const World& world, glm::vec2 point, float reach) {
    std::optional<WallPoint> nearest;
    for (const Site& site : world.sites) {
        const glm::vec2 local = site.frame.to_local(point);
        const auto wall = site.footprint && site.footprint->bounds().grown(reach).contains(local)
                              ? site.footprint->nearest_wall(local)
                              : std::nullopt;
        if (wall && wall->distance < reach) {
            reach = wall->distance;
            const glm::vec2 at = site.frame.to_map(wall->point);
            const glm::vec2 outward = wall->distance == 0.0F
                                          ? glm::vec2(1.0F, 0.0F)
                                          : (local - wall->point) / wall->distance;
            nearest = {&site, at, site.frame.turn(outward), wall->distance};
        }
    }
    return nearest;
}

float wall_distance(const World& world, glm::vec2 point, float reach) {
    const std::optional<WallPoint> wall = wall_near(world, point, reach);
    return wall ? wall->distance : reach;
}

std::optional<WallPoint> wall_along(const World& world, glm::vec2 from, glm::vec2 direction,
                                    float reach) {
    // This is sphere tracing (Hart, 1996). It stops just short, where the face's normal is known.
    constexpr float touching = 0.03F;
    for (float travelled = 0.0F; travelled < reach;) {
        const float left = reach - travelled + touching;
        std::optional<WallPoint> wall = wall_near(world, from + travelled * direction, left);
        if (!wall || wall->distance < 0.0F) {
            break;
        }
        if (wall->distance < touching) {
            wall->distance += travelled;
            return wall;
        }
        travelled += wall->distance - touching / 2.0F;
    }
    return std::nullopt;
}

bool takes_a_bracket(const World& world, const WallPoint& wall, float height) {
    const RigidTransform& placement = wall.site->frame;
    return std::ranges::all_of(std::array{-0.2F, 0.2F}, [&](float aside) {
        constexpr float off = 0.1F;
        const glm::vec2 at = wall.at + aside * quarter_turn(wall.outward);
        const glm::vec2 local = placement.to_local(at);
        const WallSettings walls = wall.site->zoning->at(local);
        const float damage = damage_at(walls, local, placement.to_local(at + wall.outward) - local);
        return traits_of(walls.style).takes_brackets &&
               glm::mix(walls.height, 0.5F, damage) > height &&
               std::abs(wall_distance(world, at + off * wall.outward, 1.0F) - off) < 0.03F;
    });
}

std::optional<Opening> opening_near(const World& world, glm::vec2 point, glm::vec2 through,
                                    float slack) {
    constexpr float step = 0.1F;
    constexpr float widest = 12.0F;
    const glm::vec2 across = quarter_turn(through);

    std::vector<Opening> gaps;
    const auto steps = static_cast<int>(slack / step);
    for (int i = -steps; i <= steps; ++i) {
        const glm::vec2 from = point + step * static_cast<float>(i) * through;
        const auto right = wall_along(world, from, across, widest);
        const auto left =
            right ? wall_along(world, from, -across, widest - right->distance) : right;
        if (left) {
            gaps.push_back({from + across * (right->distance - left->distance) / 2.0F,
                            left->distance + right->distance, step});
        }
    }
    if (gaps.empty()) {
        return std::nullopt;
    }

    const float span = std::ranges::min(gaps, {}, &Opening::span).span;
    std::erase_if(gaps, [&](const Opening& gap) { return gap.span > span + 0.08F; });
    return Opening{gaps[gaps.size() / 2].centre, span, step * static_cast<float>(gaps.size())};
}

}  // namespace wend
