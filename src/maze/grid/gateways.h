#pragma once

#include "wend/maze/grid_layout.h"

namespace wend {

/// A slot of the outer wall that could be an entrance.
struct Gateway {
    glm::ivec2 slot;
    glm::ivec2 cell;  ///< The block just inside it.
};

/// Returns the gateways that face the outside, and none that face a courtyard like the middle of an
/// O.
[[nodiscard]] std::vector<Gateway> gateways_of(const Blocks& blocks);

/// `point` is in pitches.
[[nodiscard]] Gateway nearest_gateway(const Blocks& blocks, const std::vector<Gateway>& gateways,
                                      glm::vec2 point);

}  // namespace wend
