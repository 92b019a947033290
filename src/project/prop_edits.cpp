#include "wend/project/prop_edits.h"

namespace wend {

Project with_prop_edit(Project project, const PropEdit& edit) {
    std::optional<Prop> put = edit.put;
    if (put) {
        const Bounds map = project.landscape.bounds();
        put->shape.at = glm::clamp(put->shape.at, map.low, map.high);
    }

    if (const Prop* const found = edit.taken ? project.find<Prop>(edit.taken->prop) : nullptr) {
        Prop taken = *found;
        if (taken.rule && edit.taken->spot) {
            taken.rule->omitted.push_back(*edit.taken->spot);
            project = with_replaced(std::move(project), std::move(taken));
        } else if (put) {
            taken.shape = put->shape;
            return with_replaced(std::move(project), std::move(taken));
        } else {
            return without(std::move(project), taken.id);
        }
    }
    if (!put) {
        return project;
    }
    put->anchors.clear();
    return with_added(std::move(project), *std::move(put));
}

std::vector<ImportedModel> imported_models_of(const Project& project) {
    std::vector<ImportedModel> models;
    for (const Prop& prop : project.all<Prop>()) {
        if (const auto* const own = std::get_if<ImportedModel>(&prop.model);
            own != nullptr && std::ranges::count(models, *own) == 0) {
            models.push_back(*own);
        }
    }
    return models;
}

}  // namespace wend
