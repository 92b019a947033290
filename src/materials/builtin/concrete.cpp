#include "builtin.h"

namespace wend {

/// It makes the decks of bridges and the linings of tunnels.
Material concrete_material() {
    return {.maps = SharedMaps([] {
                return paint_concrete().maps({linear_of({150, 147, 138}), glsl::stone_hues});
            }),
            .size = 2.4F,
            .roughness = 0.75F,
            .variation = stone_variation};
}

}  // namespace wend
