#include "passes/tone_mapping_pass.h"

namespace wend {

ToneMappingPass::ToneMappingPass(const RenderResources& resources, vk::Format format)
    : RenderPass(resources, {.colour = format}), hdr_(resources.bindings) {}

void ToneMappingPass::record(const FrameState& frame) {
    const Commands& commands = frame.commands;
    const RenderTarget& target = frame.target;
    barrier(commands, frame.hdr.image, use::colour_target, use::texture);
    barrier(commands, target.image, use::colour_target.discarded(), use::colour_target);
    hdr_.bind(commands, sampled(*frame.samplers.exact, frame.hdr.view));
    const auto colour = AttachmentImage{target.image, target.view}.as(
        use::colour_target, vk::AttachmentLoadOp::eDontCare);
    pipelines().render(commands, {target.size, &colour}, draws_in(frame.view),
                       frame.context.quality);
}

}  // namespace wend
