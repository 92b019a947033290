#include "builtin.h"

namespace wend {

Material brass_material() {
    return {
        .maps = Maps{}, .tint = linear_of({214, 168, 72}), .roughness = 0.38F, .metalness = 0.6F};
}

}  // namespace wend
