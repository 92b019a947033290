#pragma once

#include "wend/scene/lamps.h"
#include "wend/world/world.h"

namespace wend {

/// One copy of a model.
struct PropInstance {
    glm::vec3 at;
    float scale;
    glm::vec2 turn;  ///< Where the model's east points, on the map.
    std::uint32_t model;
};

/// Props that stand near one another.
struct PropCluster {
    glm::vec3 low;
    glm::vec3 high;
    std::vector<PropInstance> instances;
};

/// The props as they are drawn, but for the trees, which are drawn with the forest.
struct SceneProps {
    std::vector<std::shared_ptr<const PropModel>> models;  ///< One for each form, with its words.
    std::vector<PropCluster> clusters;
    std::vector<Tree> trees;
    std::vector<PropForm> forms;
    /// Each form has a coarse LOD as one mesh, which hides the sky in the ambient bake. It is null
    /// for a form that hides next to none.
    std::vector<std::shared_ptr<const Mesh>> occluders;
};

/// Shares the meshes of `before` that are still wanted.
[[nodiscard]] SceneProps stage_props(const PropLayout& layout, const SceneProps& before = {});

/// Returns the model with its words carved on its board.
[[nodiscard]] std::shared_ptr<const PropModel> model_of(const PropForm& form);

[[nodiscard]] std::vector<Lamp> lamps_of(const PropLayout& layout);

/// Returns the props as parts that hide the sky in the ambient bake. They are not drawn.
[[nodiscard]] std::vector<Part> occluders_of(const SceneProps& props);

/// Returns the model as one small mesh, with its light in its colours. It needs no material.
[[nodiscard]] Mesh miniature_of(const PropModel& model, const MaterialTable& materials);

}  // namespace wend
