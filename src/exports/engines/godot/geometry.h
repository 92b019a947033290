#pragma once

#include "wend/baking/realtime.h"
#include "wend/baking/walking.h"

#include "scene_file.h"

namespace wend {

// Each adds a resource to the scene, and returns the value by which to refer to it.

struct Surface {
    const Mesh* mesh;
    std::string material;
    bool is_textured = true;  ///< Otherwise it has no normals and no uv.
    bool is_coloured = false;
};

std::string add_array_mesh(SceneFile& scene, const std::vector<Surface>& surfaces);

/// The tints are custom data, since a colour would be cut off at 1.
std::string add_multimesh(SceneFile& scene, const std::string& mesh,
                          std::span<const Scattered> copies);

std::string add_triangle_shape(SceneFile& scene, const Mesh& mesh);

/// It is one unit to a square, so its node must be scaled by the spacing. A height that is NaN is a
/// hole.
std::string add_height_shape(SceneFile& scene, const Heightfield& ground);

std::string add_navigation_mesh(SceneFile& scene, const NavigationMesh& mesh, Properties settings);

}  // namespace wend
