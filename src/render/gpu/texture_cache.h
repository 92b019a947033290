#pragma once

#include <array>
#include <optional>
#include <vector>

#include "wend/scene/scene.h"

#include "gpu/resources.h"

namespace wend {

/// The device's copies of a scene's textures.
class TextureCache {
public:
    static constexpr std::size_t count = 6;

    TextureCache(const Gpu& gpu, float anisotropy);

    /// Uploads those that have changed. No earlier frame may be in flight.
    void update(const Commands& commands, const Scene& scene);

    /// In the order of their bindings in the shaders.
    [[nodiscard]] std::array<vk::DescriptorImageInfo, count> descriptors() const;

private:
    struct Copy {
        SharedTexture texture;
        std::optional<Image> image;
    };

    void upload(const Commands& commands, Copy& copy);

    const Gpu& gpu_;
    vk::raii::Sampler tiling_;
    vk::raii::Sampler clamping_;
    vk::raii::Sampler drifting_;  ///< It tiles too, but has no mipmaps to filter.
    std::array<Copy, count> copies_;
    std::vector<Buffer> staging_;  ///< What the frame in flight uploads from.
};

}  // namespace wend
