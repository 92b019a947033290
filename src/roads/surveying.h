#pragma once

#include <variant>

#include "wend/roads/roadworks.h"

namespace wend {

/// The finished curves of one road, which hold to its limits, or else why there are none.
[[nodiscard]] std::variant<std::vector<Roadway>, Refusal> survey_road(const Countryside& land,
                                                                      const RoadNetwork& earlier,
                                                                      const Road::Shape& asked,
                                                                      const Task& task);

}  // namespace wend
