#include "passes/pass.h"

#include <utility>

namespace wend {

AttachmentImage Attachment::fitted(FrameState& frame, glm::ivec2 size,
                                   vk::SampleCountFlagBits samples) {
    using Usage = vk::ImageUsageFlagBits;
    const ImageShape wanted{.format = shape_.format,
                            .size = size,
                            .layers = static_cast<std::uint32_t>(frame.context.eyes.size()),
                            .samples = samples,
                            .is_array = true};
    if (wanted != shape_) {
        const Usage usage = shape_.format == depth_format ? Usage::eDepthStencilAttachment
                                                          : Usage::eColorAttachment;
        frame.commands.keep(std::exchange(image_, Image(gpu_, wanted, usage | Usage::eSampled)));
        shape_ = wanted;
    }
    return {*image_->handle, *image_->view, size};
}

void require_materials(FrameState& frame, const DrawList& list) {
    for (const Draw& draw : list.draws()) {
        if (draw.material && (frame.materials.empty() || frame.materials.back() != draw.material)) {
            frame.materials.push_back(draw.material);
        }
    }
}

}  // namespace wend
