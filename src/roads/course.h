#pragma once

#include <variant>
#include <vector>

#include "wend/roads/roadworks.h"

namespace wend {

using Roadways = std::vector<Roadway>;
using CourseOrRefusal = std::variant<Roadways, Refusal>;

/// Routes and aligns one road. Returns its finished curves, which keep within its limits, or else
/// the reason why there are none.
[[nodiscard]] CourseOrRefusal find_course(const Countryside& land, const RoadNetwork& earlier,
                                          const Road::Shape& asked, const Task& task);

}  // namespace wend
