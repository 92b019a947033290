#include "wend/terrain/clouds.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "wend/base/cache.h"
#include "wend/base/parallel.h"
#include "wend/materials/tiling.h"
#include "wend/terrain/noise.h"

namespace wend {
namespace {

constexpr glm::ivec2 slice_size{Clouds::side, Clouds::side};
constexpr glm::ivec2 stack_size{Clouds::side, Clouds::side * Clouds::layers};

/// Returns a voxel's position, from 0 to 1 along each axis, with height in z.
glm::vec3 place_of(glm::ivec2 voxel) {
    const glm::ivec3 whole(voxel.x, voxel.y % Clouds::side, voxel.y / Clouds::side);
    return (glm::vec3(whole) + 0.5F) / glm::vec3(slice_size, Clouds::layers);
}

struct CloudNoise {
    /// Its x is the shape, which is cloud above some threshold, and its y is the detail that frays
    /// the edges.
    Grid<glm::vec2> noise;

    std::vector<float> peaks;  ///< The greatest x of each column, sorted.
};

Grid<glm::vec2> sample_cloud_noise() {
    return grid_of(stack_size, [](glm::ivec2 voxel) {
        const glm::vec3 at = place_of(voxel);
        const auto octave = [&](int across, int up) {
            const glm::ivec3 period(across, across, up);
            return periodic_noise(at * glm::vec3(period) + 0.31F, period, across);
        };
        // Taking the finer octaves' absolute value makes the creases between billows.
        const float shape = 0.45F * octave(4, 1) + 0.75F * octave(9, 1) +
                            0.55F * std::abs(octave(19, 2)) + 0.26F * std::abs(octave(41, 4));
        // The profile makes a cloud flat below and narrower toward its top.
        const float profile = 0.62F * at.z * at.z + 0.8F * glm::smoothstep(0.14F, 0.0F, at.z) +
                              0.6F * glm::smoothstep(0.85F, 1.0F, at.z);
        return glm::vec2(shape - profile,
                         std::abs(octave(24, 3)) + 0.55F * std::abs(octave(52, 7)));
    });
}

/// The noise is the same for every sky, so it is made only once, and kept on disk.
const CloudNoise& cloud_noise() {
    static const CloudNoise made = [] {
        constexpr std::string_view entry = "clouds.noise";
        std::string bytes = read_cached(entry);
        std::string_view unread = bytes;
        CloudNoise all{bytes.empty() ? sample_cloud_noise() : take_grid<glm::vec2>(unread)};
        if (bytes.empty()) {
            append_grid(bytes, all.noise);
            write_cached(entry, bytes);
        }
        all.peaks.assign(std::size_t{Clouds::side} * Clouds::side, -1e9F);
        for (std::size_t i = 0; i < all.noise.values().size(); ++i) {
            float& peak = all.peaks[i % all.peaks.size()];
            peak = std::max(peak, all.noise.values()[i].x);
        }
        std::ranges::sort(all.peaks);
        return all;
    }();
    return made;
}

float wrapped_at(const Grid<float>& slice, glm::vec2 place) {
    return sample_bilinear(place, [&](glm::ivec2 at) {
        return slice[(at % Clouds::side + Clouds::side) % Clouds::side];
    });
}

}  // namespace

Clouds make_clouds(float cover, glm::vec3 to_sun) {
    const auto& [noise, peaks] = cloud_noise();
    const float threshold =
        peaks[static_cast<std::size_t>((1.0F - cover) * static_cast<float>(peaks.size() - 1))] -
        0.03F;

    // The depth of cloud toward the sun, and that overhead, are summed from the top layer down.
    const float rise = std::max(to_sun.y, 0.25F);
    const glm::vec2 sunward =
        glm::vec2(to_sun.x, to_sun.z) / rise * (Clouds::side / (Clouds::layers * Clouds::aspect));
    Clouds clouds{Picture(stack_size)};
    Grid<float> shading(slice_size);
    Grid<float> overhead(slice_size);
    for (int layer = Clouds::layers - 1; layer >= 0; --layer) {
        shading = grid_of(slice_size, [&](glm::ivec2 at) {
            const glm::ivec2 voxel = at + glm::ivec2(0, layer * Clouds::side);
            const float excess = noise[voxel].x - threshold;
            const float density = glm::smoothstep(0.0F, 0.15F, excess);
            const float depth = wrapped_at(shading, glm::vec2(at) + sunward);
            clouds.voxels[voxel] = {byte_of(0.5F + excess), byte_of(1.0F / (1.0F + 0.45F * depth)),
                                    byte_of(noise[voxel].y),
                                    byte_of(1.0F / (1.0F + 0.12F * overhead[at]))};
            overhead[at] += density;
            return depth + density / rise;
        });
    }
    return clouds;
}

}  // namespace wend
