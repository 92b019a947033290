#include "lists/occlusion_horizon.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wend {
namespace {

constexpr int sector_count = 256;
constexpr int ring_count = 52;
constexpr float rings_an_octave = 4.0F;  ///< The first ring is a metre from the eye.
constexpr float no_slope = -1e6F;

/// Metres. Farther walls seldom rise over nearer ones.
constexpr float occluder_range = 30.0F;

/// A coarse LOD of a hill may be lower than the hill by this slope.
constexpr float hill_margin = 0.02F;

float ring_at(float distance) {
    return rings_an_octave * std::log2(std::max(distance, 1e-3F));
}

float sector_at(glm::vec2 offset) {
    return std::atan2(offset.y, offset.x) * (sector_count / (2.0F * std::numbers::pi_v<float>));
}

/// Returns the first and the last sector that a circle touches. The eye must be outside it.
glm::ivec2 sectors_of(glm::vec2 offset, float radius) {
    const float half = std::asin(std::min(radius / glm::length(offset), 1.0F)) *
                       (sector_count / (2.0F * std::numbers::pi_v<float>));
    return glm::floor(sector_at(offset) + glm::vec2(-half, half));
}

}  // namespace

OcclusionHorizon::OcclusionHorizon(const Scene& scene, const View& view)
    : eye_(view.eye), slopes_({sector_count, ring_count}, no_slope) {
    // Only from above the ground does a wall or a hill hide all that is below its top.
    if (!scene.terrain || eye_.y < scene.terrain->height_at(plan_of(eye_))) {
        return;
    }
    for (const Part& part : scene.parts) {
        if (!part.mesh->wall_strips.empty() && PartBox(part).distance_to(eye_) < occluder_range) {
            add_walls(part);
        }
    }
    add_hills(*scene.terrain, view);
    for (const Bore& bore : scene.bores) {
        open_tunnel(bore);
    }
    for_each_place({0, 1}, slopes_.size(), [&](glm::ivec2 at) {
        slopes_[at] = std::max(slopes_[at], slopes_[at - glm::ivec2(0, 1)]);
    });
}

void OcclusionHorizon::raise(int sector, float distance, float slope) {
    const int ring = std::max(static_cast<int>(std::ceil(ring_at(distance) - 1e-3F)), 0);
    if (ring < ring_count) {
        float& steepest = slopes_[{sector & (sector_count - 1), ring}];
        steepest = std::max(steepest, slope);
    }
}

void OcclusionHorizon::add_walls(const Part& part) {
    // A sector counts once a run of faces has covered the whole of it, so no gap is ever closed.
    glm::vec3 last_end(0.0F);
    float covered_from = 0.0F;
    glm::vec2 worst(0.0F);  // It is the distance and the slope in the sector that is unfinished.
    for (const WallStrip& strip : part.mesh->wall_strips) {
        const glm::vec3 from = part.placed(strip.from) - eye_;
        const glm::vec3 to = part.placed(strip.to) - eye_;
        const float farthest = std::max(glm::length(plan_of(from)), glm::length(plan_of(to)));
        if (farthest > occluder_range || cross(plan_of(from), plan_of(to)) >= 0.0F) {
            continue;
        }
        const float nearest = glm::length(nearest_on_segment({}, plan_of(from), plan_of(to)));
        const float rise = std::min(from.y, to.y) + strip.height - 0.05F;
        const glm::vec2 own(farthest + 0.05F, rise / (rise > 0.0F ? farthest : nearest + 1e-3F));
        const auto worse = [&] {
            return glm::vec2(std::max(worst.x, own.x), std::min(worst.y, own.y));
        };

        // Faces run anticlockwise as the eye sees them.
        const float start = sector_at(plan_of(from));
        const float end = start - glm::mod(start - sector_at(plan_of(to)), float{sector_count});
        const bool runs_on = from == last_end;
        covered_from = runs_on ? start + covered_from : start;
        worst = runs_on ? worse() : own;
        for (auto sector = static_cast<int>(std::floor(start)); static_cast<float>(sector) >= end;
             --sector) {
            if (static_cast<float>(sector + 1) <= covered_from) {
                raise(sector, worst.x, worst.y);
            }
            worst = own;
        }
        covered_from -= end;
        last_end = to;
    }
}

void OcclusionHorizon::add_hills(const Terrain& terrain, const View& view) {
    std::array<glm::vec2, sector_count + 1> ways{};
    for (int edge = 0; edge <= sector_count; ++edge) {
        ways.at(edge) = direction_at(static_cast<float>(edge) / sector_count);
    }
    const glm::vec2 ahead = plan_of(view.ray({0.5F, 0.5F}));
    for (int ring = static_cast<int>(ring_at(8.0F)); ring < ring_count; ++ring) {
        const float distance = std::exp2(static_cast<float>(ring) / rings_an_octave);
        float before = no_slope;
        for (int edge = 0; edge <= sector_count; ++edge) {
            const glm::vec2 point = plan_of(eye_) + distance * ways.at(edge);
            const bool counts =
                glm::dot(ways.at(edge), ahead) > -0.1F && terrain.bounds.contains(point);
            const float slope =
                counts ? (terrain.height_at(point) - eye_.y) / distance - hill_margin : no_slope;
            float& steepest = slopes_[{(edge - 1) & (sector_count - 1), ring}];
            steepest = std::max(steepest, std::min(std::exchange(before, slope), slope));
        }
    }
}

void OcclusionHorizon::open_tunnel(const Bore& bore) {
    const glm::vec2 offset = plan_of((bore.from + bore.to) / 2.0F - eye_);
    const float radius = glm::distance(bore.from, bore.to) / 2.0F + bore.half_width;
    const float nearest = glm::length(offset) - radius;
    const glm::ivec2 sectors =
        nearest > 0.0F ? sectors_of(offset, radius) : glm::ivec2(0, sector_count);
    for_each_place({sectors.x, std::max(static_cast<int>(ring_at(nearest)), 0)},
                   {sectors.y + 1, ring_count},
                   [&](glm::ivec2 at) { slopes_[{at.x & (sector_count - 1), at.y}] = no_slope; });
}

bool OcclusionHorizon::hides(const PartBox& box) const {
    const glm::vec2 offset = plan_of(box.centre - eye_);
    const float radius = glm::length(glm::vec2(box.reach({1, 0, 0}), box.reach({0, 0, 1})));
    const float nearest = glm::length(offset) - radius;
    if (nearest <= 1.0F) {
        return false;
    }
    const float rise = box.centre.y + box.reach({0, 1, 0}) - eye_.y;
    const float slope = rise / (rise > 0.0F ? nearest : nearest + 2.0F * radius);
    const std::span ring =
        slopes_.row(std::min(static_cast<int>(ring_at(nearest)), ring_count - 1));
    const glm::ivec2 sectors = sectors_of(offset, radius);
    for (int sector = sectors.x; sector <= sectors.y; ++sector) {
        if (ring[sector & (sector_count - 1)] <= slope) {
            return false;
        }
    }
    return true;
}

}  // namespace wend
