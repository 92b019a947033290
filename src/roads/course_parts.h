#pragma once

#include "course.h"
#include "earthworks/earthworks.h"

namespace wend {

/// Does the same as `find_course`, but the road meets, joins and crosses itself as it would
/// another. Where it comes back upon itself it is parted at a waypoint, and each part is laid on
/// those before it.
[[nodiscard]] CourseOrRefusal find_course_in_parts(const Countryside& land,
                                                   const RoadNetwork& earlier,
                                                   const Earthworks& earthworks,
                                                   const Road::Shape& road, const Task& task);

}  // namespace wend
