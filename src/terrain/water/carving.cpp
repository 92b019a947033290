#include "water/carving.h"

#include <algorithm>
#include <unordered_map>

#include "water/courses.h"

namespace wend {
namespace {

constexpr float bank_slope = 0.6F;

/// A sample near a river, and the river's cross-section there.
struct RiverSection {
    /// This is measured from the river's middle.
    float distance = std::numeric_limits<float>::max();

    float radius = 0.0F;
    float level = 0.0F;
    float depth = 0.0F;

    [[nodiscard]] float beyond_edge() const { return distance - radius; }

    /// Returns the carved height, which is a parabola under the water and a steepening bank above
    /// it.
    [[nodiscard]] float bed() const {
        const float out = beyond_edge();
        return out < 0.0F
                   ? level + depth * (distance * distance / (radius * radius) - 1.0F)
                   : level + out * (2.0F * depth / radius + 0.25F * bank_slope * out / radius);
    }
};

using Valley = std::unordered_map<std::size_t, RiverSection>;

/// Maps the index of each sample near `river` to the nearest cross-section.
Valley valley_of(const River& river, const Heightfield& ground) {
    Valley valley;
    for (std::size_t i = 0, next = 0; i + 1 < river.points.size(); i = next) {
        const River::Point& from = river.points[i];
        const float radius = bed_radius(from, ground);
        // A wide river needs fewer sections than it has points.
        next = std::min(i + 1 + static_cast<std::size_t>(radius / (3.0F * ground.spacing)),
                        river.points.size() - 1);
        const River::Point& to = river.points[next];
        const float reach = 3.0F * radius + 2.0F * ground.spacing;
        const auto [first, end] =
            ground.samples_in(bounds_of(Polyline{from.at, to.at}).grown(reach));
        for_each_place(first, end, [&](glm::ivec2 sample) {
            const glm::vec2 middle = nearest_on_segment(ground.point_of(sample), from.at, to.at);
            const float distance = glm::distance(middle, ground.point_of(sample));
            if (distance > reach) {
                return;
            }
            RiverSection& section = valley[ground.heights.index_of(sample)];
            if (distance - radius < section.beyond_edge()) {
                const float along =
                    glm::distance(from.at, middle) / std::max(glm::distance(from.at, to.at), 1e-6F);
                section = {distance, radius, from.level + (to.level - from.level) * along,
                           from.depth()};
            }
        });
    }
    return valley;
}

/// Raises a bank that is lower than the water.
void embank(Heightfield& ground, const Valley& valley, const Lakebeds& lakes, float sea_level) {
    for (const auto& [index, section] : valley) {
        float& height = ground.heights.values()[index];
        if (height >= sea_level && !lakes.is_under_water(ground.heights.place_of(index))) {
            const float crest = std::min(section.bed(), section.level + 0.2F * section.depth);
            const float behind = std::max(section.beyond_edge() - ground.spacing, 0.0F);
            const float left =
                1.0F - glm::smoothstep(0.0F, 2.0F * section.radius + ground.spacing, behind);
            height += left * std::max(crest - bank_slope * behind - height, 0.0F);
        }
    }
}

void dig(Heightfield& ground, const Valley& valley, const Lakebeds& lakes) {
    for (const auto& [index, section] : valley) {
        float& height = ground.heights.values()[index];
        const float bed = std::max(section.bed(), lakes.floor_at(ground.heights.place_of(index)));
        // The cut fades out, so that it leaves no step in a hillside.
        const float left =
            1.0F - glm::smoothstep(0.5F * section.radius, 2.0F * (section.radius + ground.spacing),
                                   section.beyond_edge());
        height = std::min(height, glm::mix(height, bed, left));
    }
}

/// Lowers any ground that would show through the middle of the river. That can happen because the
/// ground is planar between samples, and a steep bed is not.
void clear_middle(Heightfield& ground, const River& river, const Lakebeds& lakes) {
    for (const River::Point& point : river.points) {
        if (const float excess = ground.height_at(point.at) - (point.level - 0.5F * point.depth());
            excess > 0.0F) {
            for (const auto& [sample, weight] : ground.triangle_at(point.at)) {
                float& height = ground.heights[sample];
                height = std::clamp(lakes.floor_at(sample), height - excess, height);
            }
        }
    }
}

}  // namespace

void carve(Heightfield& ground, const std::vector<River>& rivers, const Lakebeds& lakes,
           std::optional<float> sea_level) {
    std::vector<Valley> valleys;
    valleys.reserve(rivers.size());
    for (const River& river : rivers) {
        embank(ground, valleys.emplace_back(valley_of(river, ground)), lakes,
               sea_level.value_or(Water::dry));
    }
    for (std::size_t i = 0; i < rivers.size(); ++i) {
        dig(ground, valleys[i], lakes);
        clear_middle(ground, rivers[i], lakes);
    }
}

Grid<float> surface_of(const Heightfield& ground, const std::vector<River>& rivers,
                       const Lakebeds& lakes) {
    // Where rivers meet, a sample takes the surface of the one that it lies deepest within.
    Valley nearest;
    for (const River& river : rivers) {
        for (const auto& [index, section] : valley_of(river, ground)) {
            if (section.beyond_edge() < 1.5F * ground.spacing &&
                lakes.levels().values()[index] == Water::dry) {
                RiverSection& known = nearest[index];
                known = section.beyond_edge() < known.beyond_edge() ? section : known;
            }
        }
    }
    Grid<float> levels = lakes.levels();
    for (const auto& [index, section] : nearest) {
        const float height = ground.heights.values()[index];
        levels.values()[index] = std::min(
            section.level, height + (section.beyond_edge() < 0.0F ? 2.0F * section.depth : 0.0F));
    }
    return levels;
}

}  // namespace wend
