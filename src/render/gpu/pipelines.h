#pragma once

#include <map>
#include <tuple>

#include "gpu/material_cache.h"
#include "gpu/mesh_cache.h"
#include "lists/draw_list.h"

namespace wend {

/// What the passes of one renderer share.
struct RenderResources {
    const Gpu& gpu;
    Quality quality;
    const Bindings& bindings;
    const MeshCache& meshes;
    const MaterialCache& materials;
};

/// The attachments that a pass draws into. One with no colour is a shadow map.
struct AttachmentFormats {
    vk::Format colour = vk::Format::eUndefined;
    vk::Format depth = vk::Format::eUndefined;
    vk::SampleCountFlagBits samples = vk::SampleCountFlagBits::e1;
};

/// The pipelines of one pass, each of which is compiled when it is first drawn with.
class Pipelines {
public:
    Pipelines(const RenderResources& resources, const AttachmentFormats& formats)
        : resources_(resources), formats_(formats) {}

    /// Call it while rendering, with the frame bound. `view_mask` has a bit for each eye that is
    /// drawn, or is 0 without multiview. Only a shadow map uses `cascade`.
    void draw(const Commands& commands, std::span<const Draw> draws, std::uint32_t view_mask,
              int cascade = 0);

private:
    [[nodiscard]] vk::raii::Pipeline compile(const Draw& draw, std::uint32_t view_mask) const;

    RenderResources resources_;
    AttachmentFormats formats_;
    std::map<std::tuple<Program, int, std::uint32_t>, vk::raii::Pipeline> compiled_;
};

}  // namespace wend
