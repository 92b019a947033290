#pragma once

#include "passes/pass.h"

namespace wend {

/// Clears the HDR and depth attachments, and draws all that writes depth into them.
class OpaquePass : public RenderPass {
public:
    OpaquePass(const RenderResources& resources, vk::SampleCountFlagBits samples);

    void prepare(FrameState& frame) override;
    void record(const Commands& commands, const FrameState& frame) override;

private:
    const Gpu& gpu_;
    Pipelines pipelines_;
    ImageShape shape_;  ///< It is that of the HDR attachment, at the size of the last target.
    std::optional<Image> hdr_;
    std::optional<Image> depth_;
};

}  // namespace wend
