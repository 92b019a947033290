#include "wend/terrain/plots.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace wend {
namespace {

/// This many metres round a plot are level, for visitors to arrive on.
constexpr float forecourt = 4.0F;

constexpr float narrowest_bank = 12.0F;

/// The bank is limited, so a deep cut makes a cliff and leaves the hill behind it standing.
constexpr float widest_bank = 24.0F;

constexpr float bank_run = 4.0F;  ///< Metres across for each metre of rise.

bool come_within(const Ring& a, const Ring& b, float reach) {
    const auto reaches = [&](const Ring& from, const Ring& to) {
        return std::ranges::any_of(subdivided(closed(from), reach / 2.0F), [&](glm::vec2 point) {
            return distance_outside(to, point) < reach;
        });
    };
    return bounds_of(a).grown(reach).overlaps(bounds_of(b)) && (reaches(a, b) || reaches(b, a));
}

/// Returns the level of each plot. Plots that come within twice `margin` form a group, which is
/// levelled at its mean height.
std::vector<float> choose_levels(const Heightfield& ground, const std::vector<Ring>& plots,
                                 float margin) {
    std::vector<std::size_t> groups(plots.size());
    for (std::size_t i = 0; i < plots.size(); ++i) {
        groups[i] = i;
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            if (come_within(plots[i], plots[earlier], 2.0F * margin)) {
                std::ranges::replace(groups, std::size_t{groups[earlier]}, i);
            }
        }
    }
    std::vector<glm::dvec2> sums(plots.size(), glm::dvec2(0.0));
    for (std::size_t i = 0; i < plots.size(); ++i) {
        sums[groups[i]] += glm::dvec2(ground.height_at(bounds_of(plots[i]).centre()), 1.0);
        for_each_sample_near(ground, plots[i], margin, [&](glm::ivec2 sample, float) {
            sums[groups[i]] += glm::dvec2(ground.heights[sample], 1.0);
        });
    }
    std::vector<float> levels;
    levels.reserve(groups.size());
    for (const std::size_t group : groups) {
        levels.push_back(static_cast<float>(sums[group].x / sums[group].y));
    }
    return levels;
}

void level(Heightfield& ground, const std::vector<Ring>& plots, float margin) {
    const std::vector<float> levels = choose_levels(ground, plots, margin);

    // Each level pulls on the ground around it, and ever harder toward its plot, so that where
    // banks overlap they still meet every plot smoothly.
    struct Pull {
        double levels = 0.0;  ///< The sum of the levels, each multiplied by its strength.
        double strength = 0.0;
    };
    std::unordered_map<std::size_t, Pull> pulls;
    for (std::size_t i = 0; i < plots.size(); ++i) {
        float deepest = 0.0F;
        for_each_sample_near(ground, plots[i], margin, [&](glm::ivec2 sample, float) {
            deepest = std::max(deepest, std::abs(ground.heights[sample] - levels[i]));
        });
        const float bank = std::min(narrowest_bank + bank_run * deepest, widest_bank);
        for_each_sample_near(
            ground, plots[i], margin + bank, [&](glm::ivec2 sample, float distance) {
                const double natural = glm::smoothstep(margin, margin + bank, distance);
                const double strength = (1.0 - natural) / (natural + 1e-15);
                Pull& pull = pulls[ground.heights.index_of(sample)];
                pull.levels += strength * levels[i];
                pull.strength += strength;
            });
    }
    for (const auto& [index, pull] : pulls) {
        float& height = ground.heights.values()[index];
        height = static_cast<float>((height + pull.levels) / (1.0 + pull.strength));
    }
}

/// Each sample takes the mean of the ground for some metres round it.
void soften(Heightfield& ground, const Ring& plot, float margin) {
    constexpr int taps = 3;
    constexpr float tap_pitch = 2.0F;
    std::vector<std::pair<glm::ivec2, float>> softened;
    for_each_sample_near(
        ground, plot, margin + narrowest_bank, [&](glm::ivec2 sample, float distance) {
            float rise = 0.0F;
            for_each_place(glm::ivec2(-taps), glm::ivec2(taps + 1), [&](glm::ivec2 tap) {
                rise += ground.height_at(ground.point_of(sample) + tap_pitch * glm::vec2(tap)) -
                        ground.heights[sample];
            });
            const float share = 1.0F - glm::smoothstep(margin, margin + narrowest_bank, distance);
            softened.emplace_back(sample, share * rise / ((2 * taps + 1) * (2 * taps + 1)));
        });
    for (const auto& [sample, rise] : softened) {
        ground.heights[sample] += rise;
    }
}

}  // namespace

void grade_plots(Heightfield& ground, const std::vector<Plot>& plots) {
    // A square is level only if all four of its corners are.
    const float margin = forecourt + 1.5F * ground.spacing;
    std::vector<Ring> to_level;
    for (const auto& [outline, footing] : plots) {
        if (footing == Footing::level) {
            to_level.push_back(outline);
        } else {
            soften(ground, outline, margin);
        }
    }
    level(ground, to_level, margin);
}

}  // namespace wend
