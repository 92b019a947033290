#include "builtin.h"

namespace wend {

/// This is a frozen river or lake. Its roughness map is the pattern of the frost on it.
Material ice_sheet_material() {
    Material ice = water_material();
    ice.tint = linear_of({150, 186, 208});
    ice.opacity = 0.9F;
    ice.is_frozen = true;
    return ice;
}

}  // namespace wend
