#include "passes/tone_mapping_pass.h"

namespace wend {

ToneMappingPass::ToneMappingPass(const RenderResources& resources, vk::Format format,
                                 vk::SampleCountFlagBits samples)
    : bindings_(resources.bindings),
      pipelines_(resources, {.colour = format}),
      draw_{.program = Program::tone_mapping, .variant = static_cast<int>(samples)},
      sampler_(resources.gpu.device, vk::SamplerCreateInfo{}),
      input_(bindings_.make_draw_set()) {}

void ToneMappingPass::prepare(FrameState& frame) {
    const vk::DescriptorImageInfo hdr{*sampler_, frame.hdr.view, use::texture.layout};
    // Only the first is read, but Mesa 22.3's lavapipe crashes if a set has an empty binding.
    bindings_.write(input_, std::array{hdr, hdr});
}

void ToneMappingPass::record(const Commands& commands, const FrameState& frame) {
    barrier(commands, frame.hdr.image, use::colour_target, use::texture);
    barrier(commands, frame.target.image, use::colour_target.discarded(), use::colour_target);
    bindings_.bind_draw_set(commands, input_);
    const vk::RenderingAttachmentInfo colour{.imageView = frame.target.view,
                                             .imageLayout = use::colour_target.layout,
                                             .loadOp = vk::AttachmentLoadOp::eDontCare,
                                             .storeOp = vk::AttachmentStoreOp::eStore};
    for (const std::uint32_t view_mask : frame.view_masks) {
        begin_pass(
            commands, frame.target.size,
            {.viewMask = view_mask, .colorAttachmentCount = 1, .pColorAttachments = &colour});
        pipelines_.draw(commands, {&draw_, 1}, view_mask);
        commands.endRendering();
    }
}

}  // namespace wend
