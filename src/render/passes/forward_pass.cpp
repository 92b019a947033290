#include "passes/forward_pass.h"

namespace wend {

void ForwardPass::record(const Commands& commands, const FrameState& frame) {
    const std::span<const Draw> draws = frame.view.draws_of(first_, last_);
    if (draws.empty()) {
        return;
    }
    barrier(commands, frame.hdr.image, use::colour_target, use::colour_target);
    barrier(commands, frame.depth.image, use::depth_result, use::depth_result);
    const vk::RenderingAttachmentInfo colour{.imageView = frame.hdr.view,
                                             .imageLayout = use::colour_target.layout,
                                             .loadOp = vk::AttachmentLoadOp::eLoad,
                                             .storeOp = vk::AttachmentStoreOp::eStore};
    const vk::RenderingAttachmentInfo depth{.imageView = frame.depth.view,
                                            .imageLayout = use::depth_target.layout,
                                            .loadOp = vk::AttachmentLoadOp::eLoad,
                                            .storeOp = vk::AttachmentStoreOp::eStore};
    for (const std::uint32_t view_mask : frame.view_masks) {
        begin_pass(commands, frame.target.size,
                   {.viewMask = view_mask,
                    .colorAttachmentCount = 1,
                    .pColorAttachments = &colour,
                    .pDepthAttachment = &depth});
        pipelines_.draw(commands, draws, view_mask);
        commands.endRendering();
    }
}

}  // namespace wend
