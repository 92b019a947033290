#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

#include "gpu/ambient_atlas.h"
#include "gpu/gpu_timers.h"
#include "gpu/texture_cache.h"
#include "passes/pass.h"

namespace wend {

/// What to draw.
struct FrameRequest {
    const Scene& scene;
    std::span<const View> eyes;
    Guides guides;
    float seconds = 0.0F;
};

/// Draws scenes for one eye or two. It knows no window and no headset.
class Renderer {
public:
    /// `format` is that of the targets, and is an sRGB one.
    Renderer(const Gpu& gpu, vk::Format format, std::uint32_t eye_count);

    /// Its passes refer to its members, so it stays where it is made.
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Compiles every pipeline that a scene of `materials` may need, so that no frame waits for
    /// one.
    void compile(const MaterialTable& materials, Quality quality);

    /// Records a frame, which leaves the target in `use::colour_target` whatever it held before.
    /// Each frame may have another quality.
    void record(Commands& commands, const FrameRequest& request, Quality quality,
                const RenderTarget& target);

    /// Describes the last frame, which must have been submitted.
    [[nodiscard]] FrameFigures figures() const;

    /// The device's time for a recent frame, if it can tell. This never waits.
    [[nodiscard]] std::optional<double> recent_milliseconds() const {
        return timers_.finished_milliseconds();
    }

private:
    void upload(FrameState& frame, const ViewContext& mirror, float seconds);

    std::uint32_t eye_count_;
    std::vector<std::uint32_t> view_masks_;
    BuiltinMeshes builtin_meshes_;
    std::vector<Samplers> samplers_;  ///< By quality.
    Bindings bindings_;
    PipelineCache pipeline_cache_;
    MeshCache meshes_;
    TextureCache textures_;
    AmbientAtlas ambient_;
    MaterialCache materials_;
    std::vector<std::unique_ptr<RenderPass>> passes_;
    std::vector<InstanceData> instances_;
    GpuTimers timers_;
    FrameFigures counts_;
};

}  // namespace wend
