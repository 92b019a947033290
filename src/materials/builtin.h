#pragma once

#include "wend/materials/material.h"
#include "wend/materials/shader_shared.h"
#include "wend/materials/srgb.h"

#include "textures/patterns.h"

namespace wend {

inline const Variation stone_variation{0.45F, 1.2F * glsl::stone_hues};
inline const Variation plant_variation{0.9F, 1.2F * glsl::plant_hues};

#define WEND_DECLARATION(name) [[nodiscard]] Material name##_material();
WEND_MATERIALS(WEND_DECLARATION)
#undef WEND_DECLARATION

}  // namespace wend
