#pragma once

#include "wend/roads/roadworks.h"

namespace wend {

/// A hash of a road's roadways and of all that an edit could change under them: its stops and
/// settings, and the ground, the water, the plots and the earlier roads along it.
///
/// Projects store it, so it must never change for the same road in the same land.
[[nodiscard]] std::uint64_t fingerprint_of(std::span<const Roadway> ways, Road::Shape shape,
                                           const Countryside& land, const RoadNetwork& earlier);

}  // namespace wend
