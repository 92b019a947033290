#pragma once

#include "wend/base/picture.h"
#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

namespace wend {

/// Draws pictures of one size, with no display. What it has sent to the device stays there for the
/// next picture.
class PictureRenderer {
public:
    /// With no `quality` it is at least medium, since it need keep up no frame rate. Throws a
    /// Failure if there is no usable Vulkan, or if the device cannot draw `size` pixels.
    explicit PictureRenderer(glm::ivec2 size, std::optional<Quality> quality = {});
    PictureRenderer(const PictureRenderer&) = delete;
    PictureRenderer& operator=(const PictureRenderer&) = delete;
    ~PictureRenderer();

    /// `seconds` is the time of the animation.
    [[nodiscard]] Picture render(const Scene& scene, const View& view, const Guides& guides = {},
                                 float seconds = 0.0F);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Draws one picture with a renderer of its own.
[[nodiscard]] Picture render_picture(const Scene& scene, const View& view, glm::ivec2 size,
                                     std::optional<Quality> quality = {}, const Guides& guides = {},
                                     float seconds = 0.0F);

}  // namespace wend
