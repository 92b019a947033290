#pragma once

#include <cstdint>
#include <vector>

#include "wend/base/picture.h"

#include "renderer.h"

namespace wend {

/// A renderer whose frames come back as pictures in memory.
class OffscreenPresenter {
public:
    /// Throws a Failure if the device cannot draw `size` pixels.
    OffscreenPresenter(const Gpu& gpu, glm::ivec2 size, Quality quality,
                       std::uint32_t eye_count = 1);

    /// Returns one picture for each eye.
    [[nodiscard]] std::vector<Picture> render(const FrameRequest& request);

    [[nodiscard]] Renderer& renderer() { return renderer_; }
    void set_quality(Quality quality) { quality_ = quality; }

    [[nodiscard]] FrameFigures figures() const { return renderer_.figures(); }

private:
    Quality quality_;
    ImageShape shape_;
    Image image_;
    Buffer pixels_;
    Renderer renderer_;
    Recorder recorder_;
};

}  // namespace wend
