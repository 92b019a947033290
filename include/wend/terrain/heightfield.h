#pragma once

#include <optional>
#include <utility>

#include <glm/vec3.hpp>

#include "wend/base/geometry.h"
#include "wend/base/grid.h"
#include "wend/materials/tiling.h"

namespace wend {

inline constexpr int max_samples_a_side = 8193;
inline constexpr float max_map_size = 500'000.0F;  ///< Metres a side.
inline constexpr float max_height = 30'000.0F;     ///< Metres above or below zero.

/// Ground as heights in metres. Sample (column, row) lies at X = column × spacing and
/// Z = row × spacing, and each square is two triangles that share its north-east to south-west
/// diagonal.
struct Heightfield {
    Grid<float> heights;  ///< At least 2 × 2.
    float spacing = 1.0F;

    [[nodiscard]] Bounds bounds() const {
        return {{0.0F, 0.0F}, glm::vec2(heights.size() - 1) * spacing};
    }

    [[nodiscard]] glm::vec2 point_of(glm::ivec2 sample) const {
        return glm::vec2(sample) * spacing;
    }

    [[nodiscard]] glm::ivec2 sample_at(glm::vec2 point) const {
        return glm::clamp(glm::round(point / spacing), glm::vec2(0.0F),
                          glm::vec2(heights.size() - 1));
    }

    /// The samples within `area`: the first, and one past the last along each axis.
    [[nodiscard]] std::pair<glm::ivec2, glm::ivec2> samples_in(const Bounds& area) const {
        const glm::vec2 end = heights.size();
        return {glm::clamp(glm::ceil(area.low / spacing), glm::vec2(0.0F), end),
                glm::clamp(glm::floor(area.high / spacing) + 1.0F, glm::vec2(0.0F), end)};
    }

    struct Corner {
        glm::ivec2 sample;
        float weight;
    };

    /// The triangle that holds `point`, or the nearest point of the map. The weights sum to 1.
    [[nodiscard]] std::array<Corner, 3> triangle_at(glm::vec2 point) const;

    /// Interpolates on the triangles. Beyond the map, it gives the height of the nearest edge.
    [[nodiscard]] float height_at(glm::vec2 point) const;

    /// Returns rise over run in the steepest direction, measured over `run` metres round `point`.
    [[nodiscard]] float steepness_at(glm::vec2 point, float run = 0.5F) const;

    /// Rise over run, eastward and southward, from the samples on either side.
    [[nodiscard]] glm::vec2 slope_at(glm::ivec2 sample) const;
    [[nodiscard]] glm::vec3 normal_at(glm::ivec2 sample) const;

    /// Where a ray from the air first meets the ground, if it does so on the map.
    [[nodiscard]] std::optional<glm::vec3> hit(glm::vec3 from, glm::vec3 direction) const;

    bool operator==(const Heightfield&) const = default;
};

/// Interpolates `values` at `place`, which is in samples. Off the grid, it uses the nearest place
/// on it.
[[nodiscard]] inline float bilinear(const Grid<float>& values, glm::vec2 place) {
    return sample_bilinear(place, [&](glm::ivec2 sample) { return values.nearest(sample); });
}

/// Interpolates `values` at `place`, which is in samples, by a cubic that is clamped so as never to
/// overshoot the four values round it.
[[nodiscard]] float interpolated(const Grid<float>& values, glm::vec2 place);

/// Resamples `values` to `size`, with the four corners staying where they are.
[[nodiscard]] Grid<float> resampled(const Grid<float>& values, glm::ivec2 size);

/// Resamples the ground to have `resolution` samples along its longer side.
[[nodiscard]] Heightfield resampled(const Heightfield& ground, int resolution);

/// Gives each sample that is NaN a height that joins those round it smoothly. At least one sample
/// must be valid.
void fill_voids(Grid<float>& heights);

}  // namespace wend
