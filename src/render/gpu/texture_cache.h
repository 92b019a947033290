#pragma once

#include <array>
#include <optional>

#include "wend/scene/scene.h"

#include "gpu/texture_uploader.h"

namespace wend {

/// The device's copies of the textures that every draw of a scene may read.
class TextureCache {
public:
    static constexpr std::size_t count = 8;

    TextureCache(const Gpu& gpu, float anisotropy);

    /// Uploads those that have changed. No earlier frame may be in flight.
    void update(const Commands& commands, TextureUploader& uploader, const Scene& scene);

    /// They are in the order of their bindings in the shaders.
    [[nodiscard]] std::array<vk::DescriptorImageInfo, count> descriptors() const;

private:
    /// All but the two arrays of the ground's maps are textures that a scene shares.
    static constexpr std::size_t shared_count = count - 2;

    vk::raii::Sampler tiling_;
    vk::raii::Sampler clamping_;
    vk::raii::Sampler volume_;  ///< It tiles too, but has no mipmaps to filter.
    std::array<SharedTexture, shared_count> sources_;
    std::shared_ptr<const MaterialTable> ground_source_;
    std::array<std::optional<Image>, count> images_;
};

}  // namespace wend
