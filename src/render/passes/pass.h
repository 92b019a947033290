#pragma once

#include <span>
#include <vector>

#include "gpu/pipelines.h"

namespace wend {

/// Where a frame is drawn. Each image has a layer for each eye.
struct RenderTarget {
    vk::Image image;
    vk::ImageView view;
    glm::ivec2 size;  ///< It is measured from the top left corner, and the image may be larger.
    vk::Image depth_image;  ///< It may be null. Otherwise it is given the scene's depth.
    vk::ImageView depth_view;
};

/// An image that one pass makes and a later one uses.
struct AttachmentImage {
    vk::Image image;
    vk::ImageView view;
};

/// One frame, as it is handed from pass to pass.
struct FrameState {
    const ViewContext& context;
    const RenderTarget& target;
    std::span<const std::uint32_t>
        view_masks;  ///< A pass that shows the view draws it once for each.
    Cascades cascades;
    Cascade top_down_depth;
    std::vector<InstanceData>& instances;
    const DrawList& view;
    std::vector<const Material*> materials;  ///< A pass adds those that it lists, to be uploaded.

    vk::DescriptorImageInfo shadow_maps;  ///< The shadow pass provides these.
    AttachmentImage hdr;                  ///< The opaque pass provides this and the depth.
    AttachmentImage depth;
};

/// One step of a frame, which owns its pipelines and any attachments that it makes.
class RenderPass {
public:
    virtual ~RenderPass() = default;

    /// Lists its own draws and provides its attachments. It is called for every pass, in order,
    /// before anything is uploaded. No earlier frame is in flight.
    virtual void prepare(FrameState& /*frame*/) {}

    virtual void record(const Commands& commands, const FrameState& frame) = 0;
};

/// Adds the materials that `list` is drawn with to those that the frame needs.
inline void require_materials(FrameState& frame, const DrawList& list) {
    for (const Draw& draw : list.draws()) {
        if (draw.material && (frame.materials.empty() || frame.materials.back() != draw.material)) {
            frame.materials.push_back(draw.material);
        }
    }
}

}  // namespace wend
