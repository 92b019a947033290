#pragma once

#include "lists/draw_list.h"

namespace wend {

using ShaderCode = std::span<const std::uint32_t>;

enum class PassPurpose : std::uint8_t { view, shadow, depth, reflection };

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
    bool has_mesh = true;
};

/// Where only the depth is drawn, only a cutout has a fragment shader. `is_multisampled` is of the
/// attachments that the view is drawn into.
[[nodiscard]] PipelineDesc pipeline_desc_for(const Draw& draw, PassPurpose purpose,
                                             bool is_multisampled);

}  // namespace wend
