#pragma once

#include "passes/pass.h"

namespace wend {

/// Marches through the clouds at a lower resolution, for the sky to show.
class CloudPass : public RenderPass {
public:
    explicit CloudPass(const RenderResources& resources);

    void prepare(FrameState& frame) override;
    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override {
        return list.draws_of(Program::clouds, Program::clouds);
    }

    Attachment layer_;
};

}  // namespace wend
