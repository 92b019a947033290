#include <utility>

#include "wend/base/parallel.h"
#include "wend/scene/terrain_making.h"
#include "wend/terrain/noise.h"

namespace wend {

GroundWeights with_drifted_snow(GroundWeights weights, float relative_altitude, glm::vec2 slope,
                                float hollowness) {
    const float steepness = glm::length(slope);
    const float snow =
        glm::smoothstep(0.74F, 1.16F,
                        relative_altitude + std::clamp(1.3F * hollowness, -0.08F, 0.2F)) *
        (1.0F -
         0.8F * glm::smoothstep(0.7F, 1.9F, steepness - std::max(3.0F * hollowness, -0.15F)));
    // Where the snow is gone, it leaves stones and rock.
    const float bared = std::exchange(weight_of(weights, GroundRole::snow), 0.0F);
    const float rocky = glm::smoothstep(0.5F, 0.9F, steepness);
    weight_of(weights, GroundRole::rock) += bared * rocky;
    weight_of(weights, GroundRole::shingle) += bared * (1.0F - rocky);
    for (float& weight : weights) {
        weight *= 1.0F - snow;
    }
    weight_of(weights, GroundRole::snow) = snow;
    return weights;
}

void spread_scree(Grid<GroundWeights>& weights, const Grid<glm::vec2>& slopes, float spacing) {
    const Grid<float> rock = grid_of(
        weights.size(), [&](glm::ivec2 at) { return weight_of(weights[at], GroundRole::rock); });
    parallel_for_each_place(weights.size(), [&](glm::ivec2 at) {
        const float steepness = glm::length(slopes[at]);
        if (steepness < 0.3F) {
            return;
        }
        const glm::vec2 uphill = slopes[at] / (steepness * spacing);
        float fall = 0.0F;
        for (const float metres : {5.0F, 13.0F, 24.0F, 38.0F}) {
            const glm::vec2 source = glm::vec2(at) + uphill * metres;
            if (const float cliff = rock.nearest(glm::round(source)); cliff > 0.5F) {
                const float crumbling =
                    0.55F + 1.2F * fractal_noise(source * spacing / 17.0F, {11, 2});
                fall += 0.75F * cliff * std::max(crumbling - metres / 110.0F, 0.0F);
            }
        }
        const float scree = std::min(fall, 1.0F) * glm::smoothstep(0.3F, 0.5F, steepness);
        float covered = 0.0F;
        for (const GroundRole role : {GroundRole::grass, GroundRole::upland, GroundRole::heath}) {
            covered += scree * weight_of(weights[at], role);
            weight_of(weights[at], role) *= 1.0F - scree;
        }
        weight_of(weights[at], GroundRole::shingle) += covered;
    });
}

float hollowness_at(const Grid<float>& heights, float spacing, glm::ivec2 at) {
    float sum = 0.0F;
    for (const int steps : {2, 6}) {
        for (const glm::ivec2 side : grid_sides) {
            sum += (heights.nearest(at + steps * side) - heights[at]) /
                   (spacing * static_cast<float>(steps));
        }
    }
    return sum / 8.0F;
}

}  // namespace wend
