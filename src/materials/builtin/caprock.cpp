#include "builtin.h"

namespace wend {

/// This is the weathered top of a mass of sandstone.
Material caprock_material() {
    return {
        .maps = SharedMaps([] {
            return paint_rock().maps({linear_of({170, 112, 74}), {0.1F, 0.25F, 0.35F}, 0.4F, 0.5F});
        }),
        .size = 7.0F,
        .variation = {0.4F, {0.08F, 0.2F, 0.3F}}};
}

}  // namespace wend
