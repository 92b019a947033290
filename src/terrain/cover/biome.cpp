#include "wend/terrain/biome.h"

namespace wend {

Settings settings_of(Flora& flora) {
    return {{"common", "", ChoiceField{&flora.common, tree_kind_names}},
            {"rare", "", ChoiceField{&flora.rare, tree_kind_names}},
            {"high", "", ChoiceField{&flora.high, tree_kind_names}},
            {"edge", "", ChoiceField{&flora.edge, tree_kind_names}},
            {"waterside", "", ChoiceField{&flora.waterside, species_names}},
            {"density", "", NumberField{&flora.density, 0, 1}}};
}

Settings settings_of(Biome& biome) {
    return {{"pattern", "", ChoiceField{&biome.pattern, ground_pattern_names}},
            {"bareness", "", NumberField{&biome.bareness, 0, 1}},
            {"frozen", "", SwitchField{&biome.is_frozen}}};
}

}  // namespace wend
