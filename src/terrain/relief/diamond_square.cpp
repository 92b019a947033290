#include "relief/diamond_square.h"

#include <algorithm>
#include <bit>

#include <glm/common.hpp>

#include "wend/base/parallel.h"
#include "wend/base/random.h"

namespace wend {
namespace {

constexpr int finest_side = 8192;

/// The range of heights is taken from this many samples a side at every resolution, so that a
/// change of resolution does not stretch the land.
constexpr int gauged_side = 256;

/// A square of 2ⁿ × 2ⁿ samples that repeats, so that no sample lacks neighbours.
class PeriodicGrid {
public:
    PeriodicGrid(int side, std::uint64_t seed) : values_({side, side}), key_(scramble(seed)) {}

    [[nodiscard]] float at(glm::ivec2 place) const {
        return values_[place & (values_.width() - 1)];
    }

    /// Sets the samples at `first` and every `stride` from there, each to what the neighbours along
    /// two crossing lines suggest, plus noise. A cubic through four neighbours on each line avoids
    /// the creases that the plain mean of two leaves.
    void subdivide(glm::ivec2 first, int stride, glm::ivec2 line, float amplitude) {
        const glm::ivec2 other(-line.y, line.x);
        parallel_for(values_.width() / stride, [&](int row) {
            for (glm::ivec2 place(first.x, first.y + row * stride); place.x < values_.width();
                 place.x += stride) {
                const auto around = [&](int reach) {
                    return at(place + reach * line) + at(place - reach * line) +
                           at(place + reach * other) + at(place - reach * other);
                };
                values_[place] = (9.0F * around(1) - around(3)) / 32.0F + amplitude * noise(place);
            }
        });
    }

private:
    /// The noise is from -1 to 1, and is the same for a place at every resolution.
    [[nodiscard]] float noise(glm::ivec2 place) const {
        const glm::ivec2 finest = place * (finest_side / values_.width());
        return Random(key_ + static_cast<std::uint64_t>(finest.y * finest_side + finest.x))
            .between(-1.0F, 1.0F);
    }

    Grid<float> values_;
    std::uint64_t key_;
};

}  // namespace

Grid<float> diamond_square(int samples, std::uint64_t seed, float persistence) {
    const int spans = samples - 1;
    const int side =
        std::max(static_cast<int>(std::bit_ceil(static_cast<unsigned>(spans))), gauged_side);
    PeriodicGrid grid(side, seed);
    float amplitude = 1.0F;
    for (int stride = side; stride > 1; stride /= 2) {
        const int half = stride / 2;
        grid.subdivide({half, half}, stride, {half, half}, amplitude);
        grid.subdivide({half, 0}, stride, {half, 0}, amplitude);
        grid.subdivide({0, half}, stride, {half, 0}, amplitude);
        // The first levels are equally strong, so that a map has several hills and not one.
        amplitude *= stride > side / 4 ? 1.0F : persistence;
    }

    float lowest = grid.at({0, 0});
    float highest = lowest;
    for_each_place(glm::ivec2(gauged_side), [&](glm::ivec2 place) {
        const float value = grid.at(place * (side / gauged_side));
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    });
    return grid_of(glm::ivec2(samples), [&](glm::ivec2 sample) {
        const glm::dvec2 place = glm::dvec2(sample) * (static_cast<double>(side) / spans);
        const glm::ivec2 corner = place;
        const glm::vec2 within = place - glm::dvec2(corner);
        const auto row = [&](int y) {
            return glm::mix(grid.at({corner.x, y}), grid.at({corner.x + 1, y}), within.x);
        };
        return (glm::mix(row(corner.y), row(corner.y + 1), within.y) - lowest) / (highest - lowest);
    });
}

}  // namespace wend
