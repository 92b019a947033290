#include "wend/project/kinds/kind.h"

#include "wend/terrain/heightfield.h"

namespace wend {

Setting position_setting(glm::vec2& at) {
    return {"at",
            phrase("Position"),
            NumberPairField{{&at, -max_map_size, max_map_size}, ','},
            "m",
            phrase("East and south of the map's north-west corner"),
            true};
}

}  // namespace wend
