#pragma once

#include "passes/pass.h"

namespace wend {

/// Turns the HDR attachment into the target's colours, resolves its samples, and applies a
/// headset's fade and vignette. It leaves the target in `use::colour_target`.
class ToneMappingPass : public RenderPass {
public:
    /// `format` is that of the targets, and `samples` is that of the HDR attachment.
    ToneMappingPass(const RenderResources& resources, vk::Format format,
                    vk::SampleCountFlagBits samples);

    void prepare(FrameState& frame) override;
    void record(const Commands& commands, const FrameState& frame) override;

private:
    const Bindings& bindings_;
    Pipelines pipelines_;
    Draw draw_;
    vk::raii::Sampler sampler_;
    DescriptorSet input_;
};

}  // namespace wend
