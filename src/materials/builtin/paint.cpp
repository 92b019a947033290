#include "builtin.h"

namespace wend {

/// It is plain, and takes its colour from the vertices.
Material paint_material() {
    return {.maps = Maps{}, .roughness = 0.6F, .variation = stone_variation};
}

}  // namespace wend
