// GLSL has no "#pragma once".
#ifndef WEND_MAP_LAYERS_H
#define WEND_MAP_LAYERS_H

// How the maps of the ground and of the light are laid out. This file is compiled both as C++ and
// as GLSL.

#include "wend/materials/shader_shared.h"

#ifdef __cplusplus
namespace wend::glsl {
#endif

// It holds the normal's x and z, the share of the sky that hills and trees hide, and the depth of
// the hills' shadow.
WEND_CONSTANT int relief_layer = 0;
// It holds the density of the forest in red, and in green the depth of fresh water. That runs on up
// the banks as a negative depth, so that a filter finds the true shore.
WEND_CONSTANT int habitat_layer = 1;
// From here on, each channel holds the weight of one `GroundRole`.
WEND_CONSTANT int first_weight_layer = 2;
WEND_CONSTANT int ground_layer_count = 8;
WEND_CONSTANT int rock_layer = 6;
WEND_CONSTANT int snow_layer = 7;
WEND_CONSTANT int map_layer_count = first_weight_layer + ground_layer_count / 4;

// A shadow's depth is stored as the square root of its share of this many texels.
WEND_CONSTANT float deepest_shadow = 100.0F;

// The depth of water is stored as its place between these, in metres.
WEND_CONSTANT float highest_bank = 1.0F;
WEND_CONSTANT float deepest_water = 5.0F;

// A tile of the ambient map has a texel at each corner of these squares, and two layers.
// The first holds the share of the sky that the ground sees, the height of what hides the rest, the
// share that the foot of the nearest wall sees, and the light that is bounced onto the ground.
// The second holds the light that is bounced onto the foot and the top of that wall, and the shares
// of red and of blue in all this light. Light and height are stored as square roots.
WEND_CONSTANT int ambient_tile_squares = 64;
WEND_CONSTANT float tallest_occluder = 40.0F;  // Metres.

// Each lamp has a row of shadows, by bearing clockwise from east. A texel holds the shares of its
// range at which a higher and a lower wall stand, and s / (1 + s) for the slope s down to the
// latter.
WEND_CONSTANT int lamp_bearings = 256;

// The lamps' grid repeats over the map. Each cell holds the index of a list, in the rows below the
// grid, of the lamps that reach it. A negative number ends a list.
WEND_CONSTANT int lamp_grid_side = 256;
WEND_CONSTANT float lamp_cell_side = 2.0F;  // Metres.

#ifdef __cplusplus
}  // namespace wend::glsl
#endif

#endif
