#pragma once

#include "earthworks/earthworks.h"
#include "surveying.h"

namespace wend {

/// As `survey_road`, but the road meets, joins and crosses itself as it would another. Where it
/// comes back upon itself it is parted at a waypoint, and each run is laid on those before it.
[[nodiscard]] std::variant<std::vector<Roadway>, Refusal> survey_runs(const Countryside& land,
                                                                      const RoadNetwork& earlier,
                                                                      const Earthworks& earthworks,
                                                                      const Road::Shape& road,
                                                                      const Task& task);

}  // namespace wend
