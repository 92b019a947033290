#pragma once

#include "wend/scene/texture.h"

#include "gpu/resources.h"

namespace wend {

/// Copies a texture to the device, and gives it mipmaps if it is layers of pictures.
[[nodiscard]] Image upload_texture(Commands& commands, const Gpu& gpu, const Texture& texture);

/// The ways in which textures are filtered at one level of quality.
struct Samplers {
    Samplers(const Gpu& gpu, Quality quality);

    vk::raii::Sampler tiling;
    vk::raii::Sampler clamping;
    vk::raii::Sampler flat_tiling;  ///< These two read no mipmaps.
    vk::raii::Sampler flat_clamping;
    vk::raii::Sampler exact;  ///< It does not filter at all.
};

}  // namespace wend
