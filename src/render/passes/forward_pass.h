#pragma once

#include "passes/pass.h"

namespace wend {

/// Draws a range of the view's programs into the opaque pass's attachments, tested against its
/// depth. The sky is one such pass, and all that is translucent is another.
class ForwardPass : public RenderPass {
public:
    ForwardPass(const RenderResources& resources, Program first, Program last);

    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override {
        return list.draws_of(first_, last_);
    }

    Program first_;
    Program last_;
    PassInput clouds_;  ///< A draw that has no material reads the cloud layer.
};

}  // namespace wend
