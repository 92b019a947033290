#pragma once

#include "wend/world/world.h"

namespace wend {

/// The ground, raised by every earthwork wall (after Jinmo Kim, 2019), with as many more samples as
/// it takes to keep the walls whole and the corridors open. Throws a Failure if that is too many.
[[nodiscard]] Heightfield heightmap_of(const World& world);

/// "513 × 513 samples, 1024 × 1024 m, heights 0.5 to 230 m", with digits enough to import it by.
[[nodiscard]] std::string summary_of(const Heightfield& ground);

}  // namespace wend
