#pragma once

#include "passes/pass.h"

namespace wend {

/// Turns the HDR attachment into the target's colours, resolves its samples, and applies a
/// headset's fade and vignette. It leaves the target in `use::colour_target`.
class ToneMappingPass : public RenderPass {
public:
    /// `format` is that of the targets.
    ToneMappingPass(const RenderResources& resources, vk::Format format);

    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override {
        return list.draws_of(Program::tone_mapping, Program::tone_mapping);
    }

    PassInput hdr_;
};

}  // namespace wend
