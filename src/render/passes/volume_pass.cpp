#include "passes/volume_pass.h"

namespace wend {

VolumePass::VolumePass(const RenderResources& resources)
    : RenderPass(resources, {.colour = hdr_format, .is_multisampled = true}),
      depths_(resources.bindings) {}

void VolumePass::record(const FrameState& frame) {
    const std::vector<Draw> draws = draws_in(frame.view);
    if (draws.empty()) {
        return;
    }
    const Commands& commands = frame.commands;
    barrier(commands, frame.hdr.image, use::colour_target, use::colour_target);
    barrier(commands, frame.depth.image, use::depth_result, use::texture);
    depths_.bind(commands, sampled(*frame.samplers.exact, frame.depth.view));
    const auto colour = frame.hdr.as(use::colour_target, vk::AttachmentLoadOp::eLoad);
    pipelines().render(commands, {frame.target.size, &colour}, draws, frame.context.quality);
    barrier(commands, frame.depth.image, use::texture, use::depth_result);
}

}  // namespace wend
