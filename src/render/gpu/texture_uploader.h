#pragma once

#include <vector>

#include "wend/scene/texture.h"

#include "gpu/resources.h"

namespace wend {

/// Copies textures to the device, and gives mipmaps to those that are layers of pictures.
class TextureUploader {
public:
    explicit TextureUploader(const Gpu& gpu) : gpu_(gpu) {}

    /// Frees what the last frame uploaded from. That frame must not be in flight.
    void begin_frame() { staging_.clear(); }

    [[nodiscard]] Image upload(const Commands& commands, const Texture& texture);

private:
    const Gpu& gpu_;
    std::vector<Buffer> staging_;
};

/// With an `anisotropy` of 1 it does not blend between mipmaps either.
[[nodiscard]] vk::raii::Sampler make_sampler(const Gpu& gpu, vk::SamplerAddressMode beyond,
                                             float anisotropy,
                                             float coarsest_lod = VK_LOD_CLAMP_NONE);

}  // namespace wend
