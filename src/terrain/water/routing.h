#pragma once

#include "wend/terrain/water.h"

// Routing decides which samples the water runs over and stands on. Nothing is smoothed or carved
// yet.

namespace wend {

struct Basin {
    float level;
    std::vector<glm::ivec2> samples;  ///< All that lie under its water.
};

struct FlowPath {
    std::size_t spring;               ///< The index of its spring.
    std::vector<glm::ivec2> samples;  ///< Each is a neighbour of the one before.
    River::End end = River::End::edge;
    std::size_t joins = 0;  ///< The index of the earlier route that it ends in, if it does.
};

struct Routing {
    std::vector<FlowPath> routes;
    std::vector<Basin> lakes;
};

[[nodiscard]] Routing route_springs(const Heightfield& ground,
                                    std::span<const Spring::Shape> springs,
                                    std::optional<float> sea_level, const Task& task);

}  // namespace wend
