#pragma once

#include <span>

#include "gpu/resources.h"
#include "uniforms.h"

namespace wend {

inline constexpr vk::ShaderStageFlags both_stages =
    vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment;

/// A descriptor set with a pool of its own, so that any number may be made and freed.
struct DescriptorSet {
    vk::raii::DescriptorPool pool = nullptr;
    vk::raii::DescriptorSet handle = nullptr;
};

/// The layout that every pipeline shares. Set 0 belongs to the frame: its uniforms, its instances
/// and its images. Set 1 belongs to the draw, and has two images.
class Bindings {
public:
    static constexpr std::size_t frame_image_count = 17;

    /// The uniforms of the view, and then those of its reflection.
    using Uniforms = std::array<FrameUniforms, 2>;

    explicit Bindings(const Gpu& gpu);

    [[nodiscard]] vk::PipelineLayout layout() const { return *layout_; }

    /// Fills this frame's set 0. The images are in the order of their bindings in the shaders.
    void write_frame(const Commands& commands, const Uniforms& uniforms,
                     std::span<const InstanceData> instances,
                     std::span<const vk::DescriptorImageInfo> images);

    /// Binds set 0 and the instances.
    void bind_frame(const Commands& commands, bool is_mirrored = false) const;

    [[nodiscard]] DescriptorSet make_draw_set() const;

    /// Points the bindings of `set`, from `first_binding` on, at `images`.
    void write(const DescriptorSet& set, std::span<const vk::DescriptorImageInfo> images,
               std::uint32_t first_binding = 0) const;

    void bind_draw_set(const Commands& commands, const DescriptorSet& set) const;

private:
    struct FrameSet {
        Buffer uniforms;
        DescriptorSet set;
        std::optional<Buffer> instances;
    };

    const Gpu& gpu_;
    vk::raii::DescriptorSetLayout frame_layout_;
    vk::raii::DescriptorSetLayout draw_layout_;
    vk::raii::PipelineLayout layout_ = nullptr;
    std::vector<FrameSet> frames_;
};

/// Set 1 for a pass that reads what an earlier one has drawn.
class PassInput {
public:
    explicit PassInput(const Bindings& bindings)
        : bindings_(bindings), sets_{bindings.make_draw_set(), bindings.make_draw_set()} {}

    /// Call it at most once a frame.
    void bind(const Commands& commands, const vk::DescriptorImageInfo& image) const;

private:
    const Bindings& bindings_;
    PerFrame<DescriptorSet> sets_;
};

}  // namespace wend
