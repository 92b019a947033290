#pragma once

#include <map>
#include <tuple>

#include "gpu/mesh_cache.h"
#include "lists/draw_list.h"

namespace wend {

// The bindings of the one descriptor set: the frame's uniforms, its records, and then the shadow
// maps and the textures.
inline constexpr std::uint32_t buffer_count = 2;
inline constexpr std::uint32_t image_count = 7;

/// What a pass draws into.
struct PassShape {
    std::uint32_t view_mask = 0;  ///< The eyes that it draws, or 0 without multiview.
    std::optional<int> cascade;   ///< For a shadow map, which has only depth.
};

/// Every program in every variant, each compiled when it is first drawn with.
class Pipelines {
public:
    Pipelines(const Gpu& gpu, vk::Format format, vk::SampleCountFlagBits samples, Quality quality);

    [[nodiscard]] const vk::raii::DescriptorSetLayout& set_layout() const { return set_layout_; }
    [[nodiscard]] vk::PipelineLayout layout() const { return *layout_; }

    /// Within a pass, with the descriptors and the records bound.
    void draw(const Commands& commands, const DrawList& list, const MeshCache& meshes,
              const PassShape& pass);

private:
    [[nodiscard]] vk::raii::Pipeline compile(const Draw& draw, const PassShape& pass) const;

    const Gpu& gpu_;
    vk::Format format_;
    vk::SampleCountFlagBits samples_;
    Quality quality_;
    vk::raii::DescriptorSetLayout set_layout_;
    vk::raii::PipelineLayout layout_;
    std::map<std::tuple<Program, int, std::uint32_t, bool>, vk::raii::Pipeline> compiled_;
};

}  // namespace wend
