#include "wend/footprint/wall_style.h"

namespace wend {

const WallStyleTraits& traits_of(WallStyle style) {
#define WEND_ROW(name) name##_wall_style(),
    static const std::array all{WEND_WALL_STYLES(WEND_ROW)};
#undef WEND_ROW
    return all.at(static_cast<std::size_t>(style));
}

}  // namespace wend
