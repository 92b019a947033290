#include "passes/reflection_pass.h"

namespace wend {

ReflectionPass::ReflectionPass(const RenderResources& resources)
    : RenderPass(resources, {PassPurpose::reflection, hdr_format, depth_format}),
      bindings_(resources.bindings),
      colour_(resources.gpu, hdr_format),
      depth_(resources.gpu, depth_format) {}

std::vector<Draw> ReflectionPass::draws_in(const DrawList& list) const {
    std::vector<Draw> draws = list.draws_of(Program::tree, Program::clouds);
    std::erase_if(draws, [](const Draw& draw) {
        return draw.program == Program::fish ||
               (draw.program == Program::ground && (draw.variant & glsl::distant) == 0);
    });
    std::ranges::copy(list.draws_of(Program::glow, Program::glow), std::back_inserter(draws));
    return draws;
}

void ReflectionPass::prepare(FrameState& frame) {
    frame.reflection_map = colour_.fitted(frame, frame.reduced_size());
    depth_image_ = depth_.fitted(frame, frame.reduced_size());
}

void ReflectionPass::record(const FrameState& frame) {
    const Commands& commands = frame.commands;
    const AttachmentImage& map = frame.reflection_map;
    barrier(commands, map.image, use::texture.discarded(), use::colour_target);
    barrier(commands, depth_image_.image, use::depth_target.discarded(), use::depth_target);
    const auto colour = map.as(use::colour_target, vk::AttachmentLoadOp::eClear);
    const auto depth = depth_image_.as(use::depth_target, vk::AttachmentLoadOp::eClear);
    bindings_.bind_frame(commands, true);
    pipelines().render(commands, {map.size, &colour, &depth}, draws_in(frame.reflection),
                       frame.context.quality);
    bindings_.bind_frame(commands);
    barrier(commands, map.image, use::colour_target, use::texture);
}

}  // namespace wend
