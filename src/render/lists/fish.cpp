#include "lists/draw_list.h"

namespace wend {

void list_fish(DrawList& list, const ViewContext& context) {
    constexpr float fish_range = 45.0F;
    std::vector<InstanceData> instances;
    for (const Fish& fish : *context.scene.fish) {
        // A fish shrinks toward the end of the range, so that it does not pop out of sight.
        if (const float share = glm::smoothstep(fish_range, 0.7F * fish_range,
                                                glm::distance(fish.centre, context.focus));
            share > 0.0F) {
            instances.push_back(
                {{fish.centre, share * fish.length}, {fish.axis, fish.slimness, fish.variety}});
        }
    }
    list.add({.program = Program::fish, .mesh = context.builtin_meshes.fish.get()}, instances);
}

}  // namespace wend
