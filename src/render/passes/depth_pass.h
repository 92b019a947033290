#pragma once

#include "passes/pass.h"

namespace wend {

/// Lays the depth of what a headset's lenses hide, and of the walls and the paving. Those are cheap
/// to draw, and spare the shading of most that is behind them.
class DepthPass : public RenderPass {
public:
    explicit DepthPass(const RenderResources& resources);

    void prepare(FrameState& frame) override;
    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override;

    const Gpu& gpu_;
    Attachment depth_;
};

}  // namespace wend
