#pragma once

#include <array>
#include <optional>

#include "wend/scene/scene.h"

#include "gpu/textures.h"

namespace wend {

/// The device's copies of the textures that every draw of a scene may read.
class TextureCache {
public:
    static constexpr std::size_t count = 13;

    explicit TextureCache(const Gpu& gpu) : gpu_(gpu) {}

    /// Uploads those that have changed.
    void update(Commands& commands, const Scene& scene);

    /// They are in the order of their bindings in the shaders.
    [[nodiscard]] std::vector<vk::DescriptorImageInfo> descriptors(const Samplers& samplers) const;

private:
    /// All but the two arrays of the ground's maps are textures that a scene shares.
    static constexpr std::size_t shared_count = count - 2;

    void replace(Commands& commands, std::size_t index, const Texture& texture);

    const Gpu& gpu_;
    std::array<SharedTexture, shared_count> sources_;
    std::shared_ptr<const MaterialTable> ground_source_;
    std::array<std::optional<Image>, count> images_;
};

}  // namespace wend
