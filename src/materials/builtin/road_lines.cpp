#include "builtin.h"

namespace wend {

/// The renderer draws this on asphalt, and the exports lay strips of it there.
Material road_lines_material() {
    return {.maps = Maps{}, .tint = linear_of({196, 196, 196}), .casts_shadow = false};
}

}  // namespace wend
