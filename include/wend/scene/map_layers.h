// GLSL has no "#pragma once".
#ifndef WEND_MAP_LAYERS_H
#define WEND_MAP_LAYERS_H

// The layers of the ground's maps. This file is compiled both as C++ and as GLSL.

#include "wend/materials/shader_shared.h"

#ifdef __cplusplus
namespace wend::glsl {
#endif

// It holds the normal's x and z, the ambient occlusion, and the depth of the hills' shadow.
WEND_CONSTANT int relief_layer = 0;
// It holds the density of the forest in red, and the depth of fresh water in green.
WEND_CONSTANT int habitat_layer = 1;
// From here on, each channel holds the weight of one `GroundRole`.
WEND_CONSTANT int first_weight_layer = 2;
WEND_CONSTANT int ground_layer_count = 8;
WEND_CONSTANT int map_layer_count = first_weight_layer + ground_layer_count / 4;

// A depth is stored as the square root of its share of one of these.
WEND_CONSTANT float deepest_shadow = 100.0F;  // Texels of the map.
WEND_CONSTANT float deepest_water = 16.0F;    // Metres.

#ifdef __cplusplus
}  // namespace wend::glsl
#endif

#endif
