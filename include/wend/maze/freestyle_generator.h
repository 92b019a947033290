#pragma once

#include "wend/maze/freestyle_layout.h"
#include "wend/maze/generator_options.h"
#include "wend/maze/mask.h"

namespace wend {

struct FreestyleRecipe {
    glm::vec2 area{45.0F, 35.0F};  ///< Metres.
    Shared<Mask> mask;
    float braid = 0.0F;

    bool operator==(const FreestyleRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(FreestyleRecipe& recipe);

/// Makes a tree of crooked paths that fills the area, with a way in and a way out. Throws a Failure
/// if there is no room for one. Locked areas are copied from `before`.
[[nodiscard]] Generated<FreestyleLayout> generate(const FreestyleRecipe& recipe,
                                                  const WallSettings& walls,
                                                  const GeneratorOptions& options,
                                                  const FreestyleLayout& before = {});

}  // namespace wend
