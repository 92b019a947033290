#include "passes/forward_pass.h"

namespace wend {

ForwardPass::ForwardPass(const RenderResources& resources, Program first, Program last)
    : RenderPass(resources, {PassPurpose::view, hdr_format, depth_format, true}),
      first_(first),
      last_(last),
      clouds_(resources.bindings) {}

void ForwardPass::record(const FrameState& frame) {
    const std::vector<Draw> draws = draws_in(frame.view);
    if (draws.empty()) {
        return;
    }
    const Commands& commands = frame.commands;
    barrier(commands, frame.hdr.image, use::colour_target, use::colour_target);
    barrier(commands, frame.depth.image, use::depth_result, use::depth_result);
    clouds_.bind(commands, sampled(*frame.samplers.flat_clamping, frame.cloud_layer.view));
    const auto colour = frame.hdr.as(use::colour_target, vk::AttachmentLoadOp::eLoad);
    const auto depth = frame.depth.as(use::depth_target, vk::AttachmentLoadOp::eLoad);
    pipelines().render(commands, {frame.target.size, &colour, &depth}, draws,
                       frame.context.quality);
}

}  // namespace wend
