#pragma once

#include "wend/base/picture.h"
#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

namespace wend {

/// Draws one picture, with no display. `seconds` is the time of the animation. With no
/// `quality` it is at least medium, since a still need keep up no frame rate.
/// Throws a Failure if there is no usable Vulkan, or if the device cannot draw `size` pixels.
[[nodiscard]] Picture render_picture(const Scene& scene, const View& view, glm::ivec2 size,
                                     std::optional<Quality> quality = {}, const Guides& guides = {},
                                     float seconds = 0.0F);

}  // namespace wend
