#pragma once

#include <memory>
#include <vector>

#include "gpu/pipelines.h"

namespace wend {

/// The depth of the scene from the sun, in one layer for each cascade, and in one more the height
/// of all that is paved or built on, where no grass grows.
class ShadowMaps {
public:
    static constexpr std::size_t layer_count = cascade_count + 1;

    /// For each layer, what must be drawn to bring it up to date, if anything.
    using Lists = std::array<std::optional<DrawList>, layer_count>;

    ShadowMaps(const Gpu& gpu, int side);

    /// A layer is kept for as long as its cube and its casters stay as they are.
    [[nodiscard]] Lists list(const ViewContext& context, const Cascades& cascades,
                             const Cascade& top_down_depth, std::vector<InstanceData>& instances);

    /// Leaves every layer ready to be sampled.
    void draw(const Commands& commands, const Lists& lists, Pipelines& pipelines,
              const MeshCache& meshes) const;

    [[nodiscard]] vk::DescriptorImageInfo descriptor() const {
        return {*sampler_, *image_.view, use::texture.layout};
    }

private:
    /// All that a layer's texels depend on.
    struct Contents {
        Cascade cascade;
        std::vector<std::pair<std::shared_ptr<const Mesh>, glm::mat4>> casters;
        Shared<std::vector<Grove>> groves;
    };

    glm::ivec2 size_;
    Image image_;
    std::vector<vk::raii::ImageView> layer_views_;
    vk::raii::Sampler sampler_;
    std::array<Contents, layer_count> contents_;
};

}  // namespace wend
