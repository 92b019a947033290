#pragma once

#include "lists/draw_list.h"

namespace wend {

using ShaderCode = std::span<const std::uint32_t>;

/// A program's shaders, and how its triangles meet what is already drawn.
struct PipelineDesc {
    enum class Blending : std::uint8_t {
        opaque,
        cutout,         ///< Its alpha is coverage.
        premultiplied,  ///< Its colour is multiplied by its alpha, and it leaves the depth alone.
    };

    ShaderCode vertex;
    ShaderCode fragment;
    Blending blending = Blending::opaque;
    bool is_two_sided = false;
};

/// While `casting`, only a cutout has a fragment shader.
[[nodiscard]] PipelineDesc pipeline_desc_for(Program program, int variant, bool casting);

}  // namespace wend
