// GLSL has no "#pragma once".
#ifndef WEND_SHADER_CONSTANTS_H
#define WEND_SHADER_CONSTANTS_H

// The numbers that the renderer and its shaders must agree on. This file is compiled both as C++
// and as GLSL.

#include "wend/scene/map_layers.h"

#ifdef __cplusplus
namespace wend::glsl {
#endif

// The variant of the ground is the sum of these. Water is either of the first two.
WEND_CONSTANT int inland = 0;    // The ground is all on the map, or the water is fresh.
WEND_CONSTANT int outlying = 1;  // The ground reaches off the map, or the water is the sea.
WEND_CONSTANT int bored = 2;     // It has a tunnel's mouth in it.
WEND_CONSTANT int craggy = 4;    // It may have cliffs.
WEND_CONSTANT int wet = 8;  // It may be in or beside water, or be so far off as to stand for woods.
WEND_CONSTANT int distant = 16;  // It is all beyond the range of the layers' detail.

// This variant of fresh water is ice.
WEND_CONSTANT int frozen = 2;

// This variant of a tree is a picture that faces the eye.
WEND_CONSTANT int impostor = 1;

// The atlas of impostors has a row for each kind.
WEND_CONSTANT int tree_kind_count = 9;

// The variant of a surface is the sum of the features that its material has.
WEND_CONSTANT int top_down_feature = 1;
WEND_CONSTANT int cutout_feature = 2;
WEND_CONSTANT int moss_feature = 4;
WEND_CONSTANT int submersion_feature = 8;
WEND_CONSTANT int road_lines_feature = 16;
WEND_CONSTANT int emissive_feature = 32;
WEND_CONSTANT int unlit_feature = 64;
WEND_CONSTANT int decal_feature = 128;
WEND_CONSTANT int two_sided_feature = 256;
WEND_CONSTANT int flow_feature = 512;
WEND_CONSTANT int flicker_feature = 1024;

// This variant of the sky has the moon and the stars.
WEND_CONSTANT int starry = 1;

// The variant of the volumes is the sum of these.
WEND_CONSTANT int with_clouds = 1;
WEND_CONSTANT int with_mist = 2;

// A depth of 1 is this many metres ahead of the eye.
WEND_CONSTANT float nearest_depth = 0.05F;

// Grass is this many metres high, and each slab of it has this many shells.
WEND_CONSTANT float tallest_blade = 0.26F;
WEND_CONSTANT int slab_shells = 4;
WEND_CONSTANT int low_slab_shells = 3;

// The arrays of the ground's maps have the macro material after the layers.
WEND_CONSTANT int macro_layer = ground_layer_count;

// Each LOD of the ground is used out to this many of its own patches. With fewer, it could meet the
// finer LOD while it was already morphing into the coarser.
WEND_CONSTANT float patches_in_range = 5.0F;

// A tree's impostor begins to fade in at this share of the range of its mesh.
WEND_CONSTANT float impostors_from = 0.8F;

// This share of a wall's foliage cards shapes its outline, and is drawn from farther away.
WEND_CONSTANT float outline_share = 0.2F;

#ifdef __cplusplus
}  // namespace wend::glsl
#endif

#endif
