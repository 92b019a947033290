#include "wend/scene/terrain_making.h"

namespace wend {

GroundWeights ground_weights_of(const BandShares& bands, float forest, float above_sea) {
    const auto band = [&](Band which) { return bands.at(static_cast<std::size_t>(which)); };
    GroundWeights weights{};
    const auto set = [&](GroundRole role, float weight) {
        weights.at(static_cast<std::size_t>(role)) = weight;
    };
    // A river's bed is stony, and the sea's is not.
    const float shore = band(Band::beach) + band(Band::ocean);
    const float inland = glm::smoothstep(2.5F, 3.5F, above_sea);
    set(GroundRole::grass, band(Band::grass) * (1.0F - forest));
    set(GroundRole::upland, band(Band::green_mountain) * (1.0F - forest));
    set(GroundRole::woodland, (band(Band::grass) + band(Band::green_mountain)) * forest);
    set(GroundRole::heath, band(Band::brown_mountain));
    set(GroundRole::sand, shore * (1.0F - inland));
    set(GroundRole::shingle, shore * inland);
    set(GroundRole::rock, band(Band::rock));
    set(GroundRole::snow, band(Band::ice));
    return weights;
}

}  // namespace wend
