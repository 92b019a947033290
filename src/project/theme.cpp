#include "wend/project/theme.h"

namespace wend {

Settings settings_of(Dressing& dressing) {
    return {{"verge", "", NumberField{&dressing.verge, 0, 3}, "m"},
            {"wear", "", NumberField{&dressing.wear, 0, 1}},
            {"weeds", "", NumberField{&dressing.weeds, 0, 1}},
            {"ivy", "", NumberField{&dressing.ivy, 0, 1}},
            {"border", "", NumberField{&dressing.border, 0, 1}},
            {"flowers", "", NumberField{&dressing.flowers, 0, 1}},
            {"stones", "", NumberField{&dressing.stones, 0, 1}},
            {"fence", "", SwitchField{&dressing.has_fence}}};
}

Settings themed_settings_of(WallSettings& walls) {
    Settings settings = settings_of(walls);
    std::erase_if(settings, [](const Setting& setting) {
        return setting.key == "corridor" || setting.key == "wall" || setting.key == "outer-height";
    });
    return settings;
}

}  // namespace wend
