#pragma once

#include "passes/pass.h"

namespace wend {

/// Lays mist, and any clouds that stand before the land, over the picture by its depth.
class VolumePass : public RenderPass {
public:
    explicit VolumePass(const RenderResources& resources);

    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override {
        return list.draws_of(Program::volumes, Program::volumes);
    }

    PassInput depths_;
};

}  // namespace wend
