#pragma once

#include <map>
#include <string>

#include "wend/project/project.h"

namespace wend {

/// Indexes the props, so that each placed copy finds its own without a search.
[[nodiscard]] std::map<ObjectId, const Prop*> props_by_id(const Project& project);

/// Returns the name of the copy of `prop` that stands at `at`. Those of a rule are named by place.
[[nodiscard]] std::string name_of_copy(const Prop& prop, glm::vec3 at);

}  // namespace wend
