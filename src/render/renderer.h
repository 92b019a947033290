#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

#include "gpu/gpu_timers.h"
#include "passes/pass.h"

namespace wend {

/// What to draw.
struct FrameRequest {
    const Scene& scene;
    std::span<const View> eyes;
    Guides guides;
    float seconds = 0.0F;
};

/// Returns what `quality` asks for, or failing that the four samples a pixel that Vulkan
/// guarantees.
[[nodiscard]] vk::SampleCountFlagBits samples_for(const Gpu& gpu, Quality quality);

/// Draws scenes for one eye or two. It knows no window and no headset.
class Renderer {
public:
    /// `format` is that of the targets, and is an sRGB one.
    Renderer(const Gpu& gpu, vk::Format format, Quality quality, std::uint32_t eye_count);

    /// Its passes refer to its members, so it stays where it is made.
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Records a frame, which leaves the target in `use::colour_target` whatever it held before.
    /// No earlier frame may be in flight.
    void record(const Commands& commands, const FrameRequest& request, const RenderTarget& target);

    /// Describes the last frame, which must have been submitted.
    [[nodiscard]] FrameFigures figures() const;

private:
    const Budget& budget_;
    std::uint32_t eye_count_;
    std::vector<std::uint32_t> view_masks_;
    BuiltinMeshes builtin_meshes_;
    Bindings bindings_;
    TextureUploader uploader_;
    MeshCache meshes_;
    TextureCache textures_;
    MaterialCache materials_;
    std::vector<std::unique_ptr<RenderPass>> passes_;
    std::vector<InstanceData> instances_;
    GpuTimers timers_;
    FrameFigures counts_;
};

}  // namespace wend
