#include "interaction/labels.h"

#include "wend/scene/gizmos.h"
#include "wend/scene/maze_meshes.h"

namespace wend {

std::shared_ptr<const Mesh> label_mesh(std::string_view text, bool is_lit, float width) {
    return std::make_shared<const Mesh>(
        is_lit ? lettering(text, {20, 20, 20}, selection_colour, width)
               : lettering(text, {240, 240, 236}, {38, 42, 44}, width));
}

}  // namespace wend
