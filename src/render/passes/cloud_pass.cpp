#include "passes/cloud_pass.h"

namespace wend {

CloudPass::CloudPass(const RenderResources& resources)
    : RenderPass(resources, {.colour = hdr_format}), layer_(resources.gpu, hdr_format) {}

void CloudPass::prepare(FrameState& frame) {
    frame.cloud_layer = layer_.fitted(frame, frame.reduced_size());
}

void CloudPass::record(const FrameState& frame) {
    const AttachmentImage& layer = frame.cloud_layer;
    barrier(frame.commands, layer.image, use::texture.discarded(), use::colour_target);
    const auto colour = layer.as(use::colour_target, vk::AttachmentLoadOp::eClear);
    pipelines().render(frame.commands, {layer.size, &colour}, draws_in(frame.view),
                       frame.context.quality);
    barrier(frame.commands, layer.image, use::colour_target, use::texture);
}

}  // namespace wend
