#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/terrain/heightfield.h"

namespace wend {
namespace {

/// Catmull and Rom's spline between `b` and `c`.
float cubic(float a, float b, float c, float d, float t) {
    const float curve =
        b + 0.5F * t *
                (c - a + t * (2.0F * a - 5.0F * b + 4.0F * c - d + t * (3.0F * (b - c) + d - a)));
    return std::min(std::max(curve, std::min(b, c)), std::max(b, c));
}

/// Returns half as many samples each way. Each is the mean of the valid samples that it covers, or
/// NaN if there are none.
Grid<float> halved(const Grid<float>& heights) {
    return grid_of(heights.size() / 2 + 1 - glm::ivec2(glm::equal(heights.size(), glm::ivec2(2))),
                   [&](glm::ivec2 at) {
                       float sum = 0.0F;
                       float count = 0.0F;
                       for_each_place(2 * at - 1, 2 * at + 2, [&](glm::ivec2 fine) {
                           if (const float height = heights.nearest(fine); !std::isnan(height)) {
                               sum += height;
                               count += 1.0F;
                           }
                       });
                       return sum / count;
                   });
}

}  // namespace

float interpolated(const Grid<float>& values, glm::vec2 place) {
    const glm::ivec2 corner = glm::floor(place);
    const glm::vec2 within = place - glm::vec2(corner);
    const auto row = [&](int y) {
        const auto at = [&](int x) { return values.nearest(corner + glm::ivec2(x, y)); };
        return cubic(at(-1), at(0), at(1), at(2), within.x);
    };
    return cubic(row(-1), row(0), row(1), row(2), within.y);
}

Grid<float> resampled(const Grid<float>& values, glm::ivec2 size) {
    const glm::dvec2 step = glm::dvec2(values.size() - 1) / glm::dvec2(glm::max(size - 1, 1));
    if (size.y < values.height()) {
        return grid_of(size,
                       [&](glm::ivec2 at) { return interpolated(values, glm::dvec2(at) * step); });
    }
    // When there are to be more rows, each old row is resampled just once, for all the new rows
    // that are made from it.
    const auto blend = [&](int axis, int index, const auto& at) {
        const auto place = static_cast<float>(index * step[axis]);
        const int corner = static_cast<int>(place);
        return cubic(at(corner - 1), at(corner), at(corner + 1), at(corner + 2),
                     place - static_cast<float>(corner));
    };
    const Grid<float> stretched = grid_of({size.x, values.height()}, [&](glm::ivec2 at) {
        return blend(0, at.x, [&](int x) { return values.nearest({x, at.y}); });
    });
    Grid<float> result(size);
    parallel_for(size.y, [&](int y) {
        const std::span row = result.row(y);
        const float* const first = stretched.values().data();
        const std::ptrdiff_t last = values.height() - 1;
        for (std::ptrdiff_t x = 0, width = size.x; x < width; ++x) {
            row[x] = blend(1, y, [&](std::ptrdiff_t from) {
                return first[std::clamp<std::ptrdiff_t>(from, 0, last) * width + x];
            });
        }
    });
    return result;
}

/// Fills each void as if with a stretched membrane. The heights are first guessed from a coarser
/// grid, and then relaxed.
void fill_voids(Grid<float>& heights) {
    std::vector<glm::ivec2> voids;
    for_each_place(heights.size(), [&](glm::ivec2 at) {
        if (std::isnan(heights[at])) {
            voids.push_back(at);
        }
    });
    if (voids.empty()) {
        return;
    }
    Grid<float> coarse = halved(heights);
    fill_voids(coarse);
    for (const glm::ivec2 at : voids) {
        heights[at] = interpolated(coarse, glm::vec2(at) / 2.0F);
    }
    constexpr int passes = 12;
    for (int pass = 0; pass < passes; ++pass) {
        for (const glm::ivec2 at : voids) {
            const auto beside = [&](std::size_t side) {
                return heights.nearest(at + grid_sides[side]);
            };
            heights[at] = ((beside(0) + beside(2)) + (beside(1) + beside(3))) / 4.0F;
        }
    }
}

Heightfield resampled(const Heightfield& ground, int resolution) {
    const float spacing = ground.bounds().longest_side() / static_cast<float>(resolution - 1);
    const glm::ivec2 squares = glm::round(ground.bounds().size() / spacing);
    return {resampled(ground.heights, glm::max(squares, 1) + 1), spacing};
}

}  // namespace wend
