#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "wend/scene/scene.h"

#include "gpu/resources.h"

namespace wend {

/// The device's copies of a scene's meshes, found by each mesh's address.
///
/// Drivers allow as few as 4096 allocations, so small meshes that arrive together share a buffer,
/// which is freed with the last of them.
class MeshCache {
public:
    explicit MeshCache(const Gpu& gpu) : gpu_(gpu) {}

    /// Uploads the meshes that are new, and drops those that are no longer `wanted`.
    void update(Commands& commands, std::span<const std::shared_ptr<const Mesh>> wanted);

    void bind(const Commands& commands, const Mesh& mesh) const;

private:
    struct Copy {
        std::shared_ptr<const Mesh> mesh;  ///< Held, so that no other mesh can take its address.
        std::shared_ptr<const Buffer> buffer;
        vk::DeviceSize offset = 0;  ///< The vertices start here, and the indices follow them.
        bool is_wanted = false;
    };

    void upload(Commands& commands, std::span<Copy* const> batch, vk::DeviceSize size);

    const Gpu& gpu_;
    std::unordered_map<const Mesh*, Copy> copies_;
};

}  // namespace wend
