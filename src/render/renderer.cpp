#include "renderer.h"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <string_view>

#include "passes/forward_pass.h"
#include "passes/opaque_pass.h"
#include "passes/shadow_pass.h"
#include "passes/tone_mapping_pass.h"

namespace wend {
namespace {

using Samples = vk::SampleCountFlagBits;

/// Given both eyes in one pass, Mesa 22.3's lavapipe puts the right eye's clipped triangles in the
/// left. Mesa 25.0 does not, and the versions between are untried.
bool mixes_up_eyes(const Gpu& gpu) {
    const auto driver =
        gpu.physical
            .getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDeviceDriverProperties>()
            .get<vk::PhysicalDeviceDriverProperties>();
    if (driver.driverID != vk::DriverId::eMesaLlvmpipe) {
        return false;
    }
    // Its version number is 0.0.1, so only its description tells: "Mesa 22.3.6 (LLVM 15.0.6)".
    const std::string_view info = driver.driverInfo.data();
    const std::string_view version = info.substr(info.find(' ') + 1);
    int major = 0;
    std::from_chars(version.data(), version.data() + version.size(), major);
    return major < 25;
}

std::vector<std::uint32_t> view_masks(const Gpu& gpu, std::uint32_t eye_count) {
    if (eye_count == 1) {
        return {0};
    }
    if (mixes_up_eyes(gpu)) {
        return {0b01, 0b10};
    }
    return {0b11};
}

/// The passes of a frame, in the order of `pass_names`, which begins with the uploads.
std::vector<std::unique_ptr<RenderPass>> make_passes(const RenderResources& resources,
                                                     vk::Format format) {
    const Samples samples = samples_for(resources.gpu, resources.quality);
    std::vector<std::unique_ptr<RenderPass>> passes;
    passes.push_back(
        std::make_unique<ShadowPass>(resources, budget_for(resources.quality).shadow_side));
    passes.push_back(std::make_unique<OpaquePass>(resources, samples));
    passes.push_back(std::make_unique<ForwardPass>(resources, samples, Program::sky, Program::sky));
    passes.push_back(
        std::make_unique<ForwardPass>(resources, samples, Program::decal, Program::grass));
    passes.push_back(std::make_unique<ToneMappingPass>(resources, format, samples));
    assert(passes.size() + 1 == pass_names.size());
    return passes;
}

/// Returns the metres to the nearest lit part in view, or failing that to the ground.
float distance_to_subject(const ViewContext& context) {
    std::optional<float> nearest;
    for (const Part& part : context.scene.parts) {
        if (const PartBox box(part);
            (*context.scene.materials)[part.material].shading == Shading::lit &&
            context.may_see(box)) {
            const float distance = box.distance_to(context.focus);
            nearest = std::min(nearest.value_or(distance), distance);
        }
    }
    // Trees may stand anywhere.
    return context.scene.terrain
               ? std::min(nearest.value_or(context.altitude), 1.8F * context.altitude)
               : nearest.value_or(0.0F);
}

}  // namespace

Samples samples_for(const Gpu& gpu, Quality quality) {
    const auto limits = gpu.physical.getProperties().limits;
    const auto wanted = static_cast<Samples>(budget_for(quality).samples);
    return limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts &
                   limits.sampledImageColorSampleCounts & wanted
               ? wanted
               : Samples::e4;
}

Renderer::Renderer(const Gpu& gpu, vk::Format format, Quality quality, std::uint32_t eye_count)
    : budget_(budget_for(quality)),
      eye_count_(eye_count),
      view_masks_(view_masks(gpu, eye_count)),
      builtin_meshes_(budget_),
      bindings_(gpu),
      uploader_(gpu),
      meshes_(gpu),
      textures_(gpu, budget_.anisotropy),
      materials_(gpu, bindings_, budget_.anisotropy),
      passes_(make_passes({gpu, quality, bindings_, meshes_, materials_}, format)),
      timers_(gpu) {}

void Renderer::record(const Commands& commands, const FrameRequest& request,
                      const RenderTarget& target) {
    assert(request.eyes.size() == eye_count_);
    const Frustum& lens = request.eyes.front().frustum;
    const Budget budget =
        budget_.for_picture(static_cast<float>(target.size.y) / (lens.up - lens.down));
    const ViewContext context(request.scene, request.eyes, request.guides, budget, builtin_meshes_);
    instances_.assign(1, {});  // The draws that need no instance are given this one.
    DrawList view(instances_);
    list_view(view, context);
    counts_ = {view.draws().size(), view.triangles()};

    FrameState frame{.context = context,
                     .target = target,
                     .view_masks = view_masks_,
                     .cascades = fit_cascades(request.eyes.front(), distance_to_subject(context),
                                              request.scene.to_sun),
                     .top_down_depth = fit_top_down_depth(context.focus, budget_.grass_range),
                     .instances = instances_,
                     .view = view};
    require_materials(frame, view);
    for (const std::unique_ptr<RenderPass>& pass : passes_) {
        pass->prepare(frame);
    }

    std::vector<std::shared_ptr<const Mesh>> meshes = builtin_meshes_.all();
    std::ranges::transform(request.scene.parts, std::back_inserter(meshes), &Part::mesh);
    std::ranges::transform(request.guides.gizmos, std::back_inserter(meshes), &Part::mesh);
    timers_.begin_frame(commands);
    uploader_.begin_frame();
    meshes_.update(commands, meshes);
    textures_.update(commands, uploader_, request.scene);
    materials_.update(commands, uploader_, frame.materials);
    const FrameUniforms uniforms =
        uniforms_for(context, frame.cascades, frame.top_down_depth, request.seconds, instances_);
    bindings_.bind_frame(commands, uniforms, instances_, frame.shadow_maps, textures_);
    timers_.end_pass(commands);

    for (const std::unique_ptr<RenderPass>& pass : passes_) {
        pass->record(commands, frame);
        timers_.end_pass(commands);
    }
}

FrameFigures Renderer::figures() const {
    FrameFigures figures = counts_;
    timers_.read_into(figures);
    return figures;
}

}  // namespace wend
