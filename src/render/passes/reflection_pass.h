#pragma once

#include "passes/pass.h"

namespace wend {

/// Draws the mirror image of the land and the clouds, for the water to show. Where there is only
/// clear sky it leaves an alpha of 0.
class ReflectionPass : public RenderPass {
public:
    explicit ReflectionPass(const RenderResources& resources);

    void prepare(FrameState& frame) override;
    void record(const FrameState& frame) override;

private:
    [[nodiscard]] std::vector<Draw> draws_in(const DrawList& list) const override;

    const Bindings& bindings_;
    Attachment colour_;
    Attachment depth_;
    AttachmentImage depth_image_;
};

}  // namespace wend
