#include "passes/opaque_pass.h"

namespace wend {

OpaquePass::OpaquePass(const RenderResources& resources, vk::SampleCountFlagBits samples)
    : gpu_(resources.gpu),
      pipelines_(resources, {hdr_format, depth_format, samples}),
      shape_{.format = hdr_format, .size = {0, 0}, .samples = samples, .is_array = true} {}

void OpaquePass::prepare(FrameState& frame) {
    using Usage = vk::ImageUsageFlagBits;
    const RenderTarget& target = frame.target;
    if (shape_.size != target.size) {
        shape_.size = target.size;
        shape_.layers = static_cast<std::uint32_t>(frame.context.eyes.size());
        hdr_.emplace(gpu_, shape_, Usage::eColorAttachment | Usage::eSampled);
        depth_.emplace(gpu_, ImageShape{depth_format, shape_.size, shape_.layers, shape_.samples},
                       Usage::eDepthStencilAttachment);
    }
    frame.hdr = {*hdr_->handle, *hdr_->view};
    // With one sample there is nothing to resolve, so the target's own depth is drawn into.
    frame.depth = target.depth_image && shape_.samples == vk::SampleCountFlagBits::e1
                      ? AttachmentImage{target.depth_image, target.depth_view}
                      : AttachmentImage{*depth_->handle, *depth_->view};
}

void OpaquePass::record(const Commands& commands, const FrameState& frame) {
    const RenderTarget& target = frame.target;
    barrier(commands, frame.hdr.image, use::texture.discarded(), use::colour_target);
    barrier(commands, frame.depth.image, use::depth_result.discarded(), use::depth_result);
    const vk::RenderingAttachmentInfo colour{.imageView = frame.hdr.view,
                                             .imageLayout = use::colour_target.layout,
                                             .loadOp = vk::AttachmentLoadOp::eClear,
                                             .storeOp = vk::AttachmentStoreOp::eStore};
    vk::RenderingAttachmentInfo depth{.imageView = frame.depth.view,
                                      .imageLayout = use::depth_target.layout,
                                      .loadOp = vk::AttachmentLoadOp::eClear,
                                      .storeOp = vk::AttachmentStoreOp::eStore};
    // No later pass writes depth, so it is resolved here.
    if (target.depth_image && target.depth_image != frame.depth.image) {
        barrier(commands, target.depth_image, use::depth_result.discarded(), use::depth_result);
        depth.setResolveMode(vk::ResolveModeFlagBits::eSampleZero)
            .setResolveImageView(target.depth_view)
            .setResolveImageLayout(use::depth_result.layout);
    }
    for (const std::uint32_t view_mask : frame.view_masks) {
        begin_pass(commands, target.size,
                   {.viewMask = view_mask,
                    .colorAttachmentCount = 1,
                    .pColorAttachments = &colour,
                    .pDepthAttachment = &depth});
        pipelines_.draw(commands, frame.view.draws_of(Program::surface, Program::ground),
                        view_mask);
        commands.endRendering();
    }
}

}  // namespace wend
