#include "builtin.h"

namespace wend {

Material brass_material() {
    return {
        .maps = Maps{}, .tint = linear_of({176, 132, 56}), .roughness = 0.38F, .metalness = 0.6F};
}

}  // namespace wend
