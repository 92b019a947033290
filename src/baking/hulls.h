#pragma once

#include "wend/baking/model.h"

namespace wend {

/// Makes a prism under each triangle of `tops`, `depth` metres deep.
[[nodiscard]] std::vector<Mesh> hulls_under(const Mesh& tops, float depth);

/// Makes prisms for the deck or the floor of each of `way`'s runs of `structure`, and for its
/// railings or its walls.
[[nodiscard]] std::vector<Mesh> hulls_along(const Roadway& way, Structure structure);

/// They fill `region` of a maze's walls to its full height, whatever is carved out of it, in the
/// maze's own frame.
[[nodiscard]] std::vector<Mesh> hulls_of_walls(const Site& site, const Outlines& region);

/// Makes a ramp for each flight of a maze's footbridges, a slab for each deck, and a wall for each
/// railing, in the maze's own frame.
[[nodiscard]] std::vector<Mesh> hulls_of_footbridges(const Site& site);

/// Gives the hulls to the last node, which has a shape. Each is a node of its own, because Unreal
/// wraps all that one node holds in a single convex hull.
void add_hulls(Model& model, std::vector<Mesh> hulls);

}  // namespace wend
