#include "wend/footprint/walls.h"

namespace wend {

Settings settings_of(WallSettings& walls) {
    return {
        {"corridor", phrase("Corridor"), NumberField{&walls.corridor, 0.1, 50}, "m",
         phrase("Width of the paths")},
        {"wall", phrase("Wall"), NumberField{&walls.thickness, 0.05, 50}, "m",
         phrase("Thickness of the walls")},
        {"wall-height", phrase("Height"), NumberField{&walls.height, 0.1, 50}, "m",
         phrase("Height of the walls")},
        {"style", phrase("Style"), ChoiceField{&walls.style, wall_style_names}, "",
         phrase("What the walls are made of")},
        {"ruin", phrase("Ruin"), NumberField{&walls.ruin, 0, 1}, "",
         phrase("How broken their tops are. It opens no way and closes none")},
        {"outer-height", phrase("Outer wall"), OptionalField{&walls.outer_height, 0.1, 50}, "m",
         phrase("Height of the outer wall, if it differs")},
    };
}

}  // namespace wend
