#pragma once

#include "wend/baking/model.h"

namespace wend {

void add_water(Model& model, const World& world);
void add_site(Model& model, const World& world, const Site& site, Hulls hulls, const Task& task);
void add_road(Model& model, const BuiltRoad& road, const World& world, Hulls hulls);

/// `origin` is the point of the landscape that is the model's own origin.
void add_props(Model& model, const World& world, Hulls hulls, glm::vec3 origin = {});

}  // namespace wend
