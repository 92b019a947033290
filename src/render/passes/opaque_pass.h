#pragma once

#include "passes/pass.h"

namespace wend {

/// Clears the HDR attachment, and draws all that writes depth into it.
class OpaquePass : public RenderPass {
public:
    explicit OpaquePass(const RenderResources& resources);

    void prepare(FrameState& frame) override;
    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override {
        return list.draws_of(Program::foliage_cards, Program::ground);
    }

    const Gpu& gpu_;
    Attachment hdr_;
};

}  // namespace wend
