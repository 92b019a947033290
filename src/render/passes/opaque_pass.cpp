#include "passes/opaque_pass.h"

namespace wend {

OpaquePass::OpaquePass(const RenderResources& resources)
    : RenderPass(resources, {PassPurpose::view, hdr_format, depth_format, true}),
      gpu_(resources.gpu),
      hdr_(resources.gpu, hdr_format) {}

void OpaquePass::prepare(FrameState& frame) {
    frame.hdr = hdr_.fitted(frame, frame.target.size, samples_for(gpu_, frame.context.quality));
}

void OpaquePass::record(const FrameState& frame) {
    const Commands& commands = frame.commands;
    const RenderTarget& target = frame.target;
    barrier(commands, frame.hdr.image, use::texture.discarded(), use::colour_target);
    barrier(commands, frame.depth.image, use::depth_result, use::depth_result);
    const auto colour = frame.hdr.as(use::colour_target, vk::AttachmentLoadOp::eClear);
    auto depth = frame.depth.as(use::depth_target, vk::AttachmentLoadOp::eLoad);
    // No later pass writes depth, so it is resolved here.
    if (target.depth_image && target.depth_image != frame.depth.image) {
        barrier(commands, target.depth_image, use::depth_result.discarded(), use::depth_result);
        depth.setResolveMode(vk::ResolveModeFlagBits::eSampleZero)
            .setResolveImageView(target.depth_view)
            .setResolveImageLayout(use::depth_result.layout);
    }
    pipelines().render(commands, {target.size, &colour, &depth}, draws_in(frame.view),
                       frame.context.quality);
}

}  // namespace wend
