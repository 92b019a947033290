#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include <vulkan/vulkan_core.h>

#include "wend/base/failure.h"
#include "wend/render/frame_figures.h"
#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

namespace wend {

/// Draws into a window of any toolkit, on a thread of its own, and only when asked.
/// Call it from one thread; `frames_presented` may be read from any.
class WindowPresenter {
public:
    /// It is called on the drawing thread, so it must not call `attach` or `detach` itself. Nothing
    /// more is drawn until a surface is attached again.
    using FailureHandler = std::function<void(const Failure&)>;

    /// It is called on the drawing thread, after each frame.
    using FrameHandler = std::function<void(const FrameFigures&)>;

    /// Throws a Failure if there is no usable Vulkan.
    explicit WindowPresenter(FailureHandler on_failure, FrameHandler on_frame = {});
    ~WindowPresenter();

    /// The toolkit makes its surface with this. It has every surface extension that the system has.
    [[nodiscard]] VkInstance instance() const;

    /// The surface stays the caller's, and must live until `detach`.
    void attach(VkSurfaceKHR surface);

    /// Waits for the frame in hand, and lets go of the surface. It is safe with no surface.
    void detach();

    /// Asks for a frame of `size` pixels, and returns at once. A request that is not yet begun
    /// gives way to a newer one, and one made with no surface waits for `attach`. With no
    /// `quality`, the device chooses.
    void show(std::shared_ptr<const Scene> scene, const View& view, const Guides& guides,
              glm::ivec2 size, float seconds = 0.0F, std::optional<Quality> quality = {});

    /// Counts the requests that were drawn.
    [[nodiscard]] std::uint64_t frames_presented() const;

    /// Whether every request has been drawn or has given way.
    [[nodiscard]] bool idle() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wend
