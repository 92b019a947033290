#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

#include "gpu/gpu_timers.h"
#include "gpu/mesh_cache.h"
#include "gpu/pipelines.h"
#include "gpu/texture_cache.h"
#include "passes/shadow_maps.h"
#include "uniforms.h"

namespace wend {

/// What to draw.
struct FrameRequest {
    const Scene& scene;
    std::span<const View> eyes;
    Guides guides;
    float seconds = 0.0F;
};

/// Where to draw it: an image with a layer for each eye.
struct RenderTarget {
    vk::Image image;
    vk::ImageView view;
    glm::ivec2 size;  ///< From its top left corner; the image may be larger.

    /// If there is one, it gets the depth.
    vk::Image depth_image;
    vk::ImageView depth_view;
};

/// What `quality` asks for, or failing that the four samples a pixel that Vulkan guarantees.
[[nodiscard]] vk::SampleCountFlagBits samples_for(const Gpu& gpu, Quality quality);

/// Draws scenes for one eye or two. It knows no window and no headset.
class Renderer {
public:
    /// `format` is that of the targets, and is an sRGB one.
    Renderer(const Gpu& gpu, vk::Format format, Quality quality, std::uint32_t eye_count);

    /// Records a frame, which leaves the target in `use::colour_target` whatever it held before.
    /// No earlier frame may be in flight.
    void record(const Commands& commands, const FrameRequest& request, const RenderTarget& target);

    /// Of the last frame, which must have been submitted.
    [[nodiscard]] FrameFigures figures() const;

private:
    void bind(const Commands& commands, const FrameUniforms& frame);
    void prepare_attachments(const Commands& commands, const RenderTarget& target);
    void draw(const Commands& commands, const DrawList& list, std::uint32_t view_mask,
              const RenderTarget& target);

    const Gpu& gpu_;
    const Budget& budget_;
    ImageShape shape_;  ///< Of the colour attachment. Its size is that of the last target.
    std::vector<std::uint32_t> view_masks_;
    BuiltinMeshes builtin_meshes_;
    Pipelines pipelines_;
    MeshCache meshes_;
    TextureCache textures_;
    ShadowMaps shadows_;
    Buffer uniforms_;
    std::vector<InstanceData> instances_;
    std::optional<Buffer> instance_buffer_;
    vk::raii::DescriptorPool descriptor_pool_;
    vk::raii::DescriptorSet descriptors_;
    std::optional<Image> depth_;
    std::optional<Image> multisampled_;
    GpuTimers timers_{gpu_};
    FrameFigures counts_;
};

}  // namespace wend
