#pragma once

#include "passes/pass.h"

namespace wend {

/// Draws a range of the view's programs into the opaque pass's attachments, tested against its
/// depth. The sky is one such pass, and all that is translucent is another.
class ForwardPass : public RenderPass {
public:
    ForwardPass(const RenderResources& resources, vk::SampleCountFlagBits samples, Program first,
                Program last)
        : pipelines_(resources, {hdr_format, depth_format, samples}), first_(first), last_(last) {}

    void record(const Commands& commands, const FrameState& frame) override;

private:
    Pipelines pipelines_;
    Program first_;
    Program last_;
};

}  // namespace wend
