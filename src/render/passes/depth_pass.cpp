#include "passes/depth_pass.h"

namespace wend {

DepthPass::DepthPass(const RenderResources& resources)
    : RenderPass(resources,
                 {.purpose = PassPurpose::depth, .depth = depth_format, .is_multisampled = true}),
      gpu_(resources.gpu),
      depth_(resources.gpu, depth_format) {}

std::vector<Draw> DepthPass::draws_in(const DrawList& list) const {
    std::vector<Draw> draws = list.draws_of(Program::hidden_area, Program::hidden_area);
    std::ranges::copy_if(list.draws_of(Program::surface, Program::surface),
                         std::back_inserter(draws), [](const Draw& draw) {
                             // Props hide too little to be worth drawing twice.
                             return draw.first_instance == 0 &&
                                    (draw.variant & (glsl::cutout_feature | glsl::unlit_feature)) ==
                                        0;
                         });
    return draws;
}

void DepthPass::prepare(FrameState& frame) {
    const RenderTarget& target = frame.target;
    const vk::SampleCountFlagBits samples = samples_for(gpu_, frame.context.quality);
    // With one sample there is nothing to resolve, so the target's own depth is drawn into.
    frame.depth = target.depth_image && samples == vk::SampleCountFlagBits::e1
                      ? AttachmentImage{target.depth_image, target.depth_view, target.size}
                      : depth_.fitted(frame, target.size, samples);
}

void DepthPass::record(const FrameState& frame) {
    barrier(frame.commands, frame.depth.image, use::depth_result.discarded(), use::depth_result);
    const auto depth = frame.depth.as(use::depth_target, vk::AttachmentLoadOp::eClear);
    pipelines().render(frame.commands, {.size = frame.target.size, .depth = &depth},
                       draws_in(frame.view), frame.context.quality);
}

}  // namespace wend
