#pragma once

#include "wend/baking/ground_sampling.h"
#include "wend/baking/model.h"

namespace wend {

/// A heightfield can be open only by whole squares. These are the ones to open for the tunnels.
struct TunnelMouths {
    GreyPicture holes;  ///< It is 255 at each sample to leave out.
    Mesh patches;       ///< The ground of the squares round those, less the tunnels themselves.
};

[[nodiscard]] TunnelMouths tunnel_mouths_in(const World& world, const Grid<float>& heights,
                                            const Sampling& sampling);

}  // namespace wend
