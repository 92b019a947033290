#pragma once

#include <QString>

#include "wend/base/setting.h"
#include "wend/render/offscreen.h"
#include "wend/scene/viewpoints.h"

namespace wend {

/// What a still and a film have in common.
struct Shot {
    glm::ivec2 size{1280, 720};
    int supersampling = 1;  ///< Each pixel is the mean of so many samples across, and so many down.
    std::optional<Quality> quality;
    bool solution = false;
    float seconds = 0.0F;  ///< The time of the animation, at the first frame.
};

/// These are `size`, `supersample` and `solution`.
[[nodiscard]] Settings settings_of(Shot& shot);

/// Draws a scene from any number of views.
class Supersampler {
public:
    /// Throws a Failure as `PictureRenderer` does. The scene must outlive it.
    Supersampler(const Scene& scene, const Shot& shot);

    /// `later` is the seconds since the first frame. `on_sample` is called before each is drawn.
    [[nodiscard]] Picture take(const View& view, float later,
                               const std::function<void()>& on_sample);

private:
    const Scene& scene_;
    Shot shot_;
    PictureRenderer renderer_;
};

[[nodiscard]] Picture still_of(const Scene& scene, const View& view, const Shot& shot,
                               const Task& task = {});

/// Draws all that can be seen from the camera's eye, in the equirectangular projection, with the
/// way that it faces in the middle. It is as wide as `shot` says, and half as high.
[[nodiscard]] Picture panorama_of(const Scene& scene, const Camera& camera, Shot shot,
                                  const Task& task = {});

/// Writes a PNG if `path` is named as one, and otherwise a JPEG.
void write_picture(const Picture& picture, const QString& path);

}  // namespace wend
