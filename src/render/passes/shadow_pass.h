#pragma once

#include <memory>
#include <vector>

#include "passes/pass.h"

namespace wend {

/// Draws the depth of the scene from the sun, in one layer for each cascade. One more layer holds
/// the height of all that is paved or built on, where no grass grows.
class ShadowPass : public RenderPass {
public:
    explicit ShadowPass(const RenderResources& resources);

    /// A layer is kept for as long as its cube and its casters stay as they are.
    void prepare(FrameState& frame) override;

    /// Leaves every layer ready to be sampled.
    void record(const FrameState& frame) override;

private:
    static constexpr std::size_t layer_count = cascade_count + 1;

    /// All that a layer's texels depend on.
    struct Contents {
        Cascade cascade;
        std::vector<std::pair<std::shared_ptr<const Mesh>, glm::mat4>> casters;
        Shared<std::vector<Grove>> groves;
        Shared<SceneProps> props;
        std::shared_ptr<const MaterialTable> materials;
    };

    struct Maps {
        Maps(const Gpu& gpu, int texels);

        int side;
        Image image;
        std::vector<vk::raii::ImageView> layer_views;
    };

    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override {
        return list.draws_of(Program::foliage_cards, Program::surface);
    }

    const Gpu& gpu_;
    std::optional<Maps> maps_;
    vk::raii::Sampler sampler_;
    std::array<Contents, layer_count> contents_;
    std::array<std::optional<DrawList>, layer_count> lists_;  ///< A layer that is kept has none.
};

}  // namespace wend
