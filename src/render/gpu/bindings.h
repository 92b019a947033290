#pragma once

#include <span>

#include "gpu/texture_cache.h"
#include "uniforms.h"

namespace wend {

inline constexpr vk::ShaderStageFlags both_stages =
    vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment;

/// A descriptor set with a pool of its own, so that any number may be made and freed.
struct DescriptorSet {
    vk::raii::DescriptorPool pool = nullptr;
    vk::raii::DescriptorSet handle = nullptr;
};

/// The layout that every pipeline shares. Set 0 belongs to the frame: its uniforms, its instances,
/// the shadow maps and the textures of `TextureCache`. Set 1 belongs to the draw, and has two
/// images.
class Bindings {
public:
    explicit Bindings(const Gpu& gpu);

    [[nodiscard]] vk::PipelineLayout layout() const { return *layout_; }

    /// Fills set 0, and binds it and the instances. No earlier frame may be in flight.
    void bind_frame(const Commands& commands, const FrameUniforms& uniforms,
                    std::span<const InstanceData> instances, vk::DescriptorImageInfo shadow_maps,
                    const TextureCache& textures);

    [[nodiscard]] DescriptorSet make_draw_set() const;

    /// Points the bindings of `set`, from `first_binding` on, at `images`.
    void write(const DescriptorSet& set, std::span<const vk::DescriptorImageInfo> images,
               std::uint32_t first_binding = 0) const;

    void bind_draw_set(const Commands& commands, const DescriptorSet& set) const;

private:
    const Gpu& gpu_;
    vk::raii::DescriptorSetLayout frame_layout_;
    vk::raii::DescriptorSetLayout draw_layout_;
    vk::raii::PipelineLayout layout_ = nullptr;
    Buffer uniforms_;
    std::optional<Buffer> instances_;
    DescriptorSet frame_set_;
};

}  // namespace wend
