#pragma once

#include "wend/world/world.h"

namespace wend {

/// The ground, raised by every earthwork wall (after Jinmo Kim, 2019), with as many more samples as
/// it takes to keep the walls whole and the corridors open. Throws a Failure if that is too many.
[[nodiscard]] Heightfield heightmap_of(const World& world);

/// Describes the samples, the size and the range of heights, with enough digits to import it by.
[[nodiscard]] std::string summary_of(const Heightfield& ground);

}  // namespace wend
