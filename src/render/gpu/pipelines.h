#pragma once

#include <map>

#include "gpu/material_cache.h"
#include "gpu/mesh_cache.h"
#include "gpu/pipeline_cache.h"
#include "gpu/programs.h"

namespace wend {

/// What the passes of one renderer share.
struct RenderResources {
    const Gpu& gpu;
    const Bindings& bindings;
    const MeshCache& meshes;
    const MaterialCache& materials;
    PipelineCache& pipeline_cache;

    /// A pass that shows the view draws it once for each of these. A mask has a bit for each eye
    /// that it draws, or is 0 without multiview.
    std::span<const std::uint32_t> view_masks;
};

/// Returns what `quality` asks for, or failing that the four samples a pixel that Vulkan
/// guarantees.
[[nodiscard]] vk::SampleCountFlagBits samples_for(const Gpu& gpu, Quality quality);

/// What a pass draws, and into which attachments.
struct PassFormats {
    PassPurpose purpose = PassPurpose::view;
    vk::Format colour = vk::Format::eUndefined;
    vk::Format depth = vk::Format::eUndefined;
    bool is_multisampled = false;  ///< They then have as many samples as the quality asks for.
};

/// The attachments of one use of a pass. Either may be null.
struct PassTargets {
    glm::ivec2 size;
    const vk::RenderingAttachmentInfo* colour = nullptr;
    const vk::RenderingAttachmentInfo* depth = nullptr;
};

/// The pipelines of one pass.
class Pipelines {
public:
    Pipelines(const RenderResources& resources, const PassFormats& formats);

    /// Compiles those that `draws` need and that are still missing, on every thread.
    void compile(std::span<const Draw> draws, Quality quality);

    /// Renders `draws` for every eye, with the frame bound. Only a shadow map uses `cascade`.
    void render(const Commands& commands, const PassTargets& targets, std::span<const Draw> draws,
                Quality quality, int cascade = 0);

private:
    struct Key {
        Program program;
        int variant;
        bool is_lamplit;
        Quality quality;
        std::uint32_t view_mask;

        auto operator<=>(const Key&) const = default;
    };

    [[nodiscard]] Key key_of(const Draw& draw, Quality quality, std::uint32_t view_mask) const;
    [[nodiscard]] vk::raii::Pipeline build(const Key& key) const;

    RenderResources resources_;
    PassFormats formats_;
    std::vector<std::uint32_t> view_masks_;
    std::map<Key, vk::raii::Pipeline> compiled_;
};

}  // namespace wend
