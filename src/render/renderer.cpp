#include "renderer.h"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <string_view>

#include "passes/cloud_pass.h"
#include "passes/depth_pass.h"
#include "passes/forward_pass.h"
#include "passes/opaque_pass.h"
#include "passes/reflection_pass.h"
#include "passes/shadow_pass.h"
#include "passes/tone_mapping_pass.h"
#include "passes/volume_pass.h"

namespace wend {
namespace {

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
    std::vector<std::unique_ptr<RenderPass>> passes;
    passes.push_back(std::make_unique<ShadowPass>(resources));
    passes.push_back(std::make_unique<ReflectionPass>(resources));
    passes.push_back(std::make_unique<CloudPass>(resources));
    passes.push_back(std::make_unique<DepthPass>(resources));
    passes.push_back(std::make_unique<OpaquePass>(resources));
    passes.push_back(std::make_unique<ForwardPass>(resources, Program::sky, Program::sky));
    passes.push_back(std::make_unique<ForwardPass>(resources, Program::decal, Program::glow));
    passes.push_back(std::make_unique<VolumePass>(resources));
    passes.push_back(std::make_unique<ToneMappingPass>(resources, format));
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

std::vector<Samplers> samplers_by_quality(const Gpu& gpu) {
    std::vector<Samplers> samplers;
    samplers.reserve(quality_names.size());
    for (std::size_t quality = 0; quality < quality_names.size(); ++quality) {
        samplers.emplace_back(gpu, static_cast<Quality>(quality));
    }
    return samplers;
}

}  // namespace

Renderer::Renderer(const Gpu& gpu, vk::Format format, std::uint32_t eye_count)
    : eye_count_(eye_count),
      view_masks_(view_masks(gpu, eye_count)),
      samplers_(samplers_by_quality(gpu)),
      bindings_(gpu),
      pipeline_cache_(gpu),
      meshes_(gpu),
      textures_(gpu),
      ambient_(gpu),
      materials_(gpu, bindings_, samplers_),
      passes_(
          make_passes({gpu, bindings_, meshes_, materials_, pipeline_cache_, view_masks_}, format)),
      timers_(gpu) {}

void Renderer::compile(const MaterialTable& materials, Quality quality) {
    DrawList every(instances_);
    list_every_kind(every, materials);
    for (const std::unique_ptr<RenderPass>& pass : passes_) {
        pass->compile(every, quality);
    }
    pipeline_cache_.save();
}

void Renderer::record(Commands& commands, const FrameRequest& request, Quality quality,
                      const RenderTarget& target) {
    assert(request.eyes.size() == eye_count_);
    const Frustum& lens = request.eyes.front().frustum;
    const float focus = static_cast<float>(target.size.y) / (lens.up - lens.down);
    const ViewContext context(request.scene, request.eyes, request.guides, quality,
                              budget_for(quality).for_picture(focus), builtin_meshes_);
    const ViewContext mirror = context.mirrored();
    // The draws that need no instance are given one that leaves a mesh where it is.
    instances_.assign(1, {{0.0F, 0.0F, 0.0F, 1.0F}, {1.0F, 0.0F, 0.0F, 0.0F}});
    DrawList view(instances_);
    list_view(view, context);
    DrawList reflection(instances_);
    if (shows_water(view, context)) {
        list_reflection(reflection, mirror);
    }

    FrameState frame{
        .commands = commands,
        .context = context,
        .target = target,
        .samplers = samplers_.at(static_cast<std::size_t>(quality)),
        .reduction = context.budget.reduction_for(focus),
        .cascades = fit_cascades(request.eyes.front(), distance_to_subject(context),
                                 request.scene.sky.to_light),
        .top_down_depth = fit_top_down_depth(context.focus, context.budget.grass_range),
        .instances = instances_,
        .view = view,
        .reflection = reflection};
    require_materials(frame, view);
    require_materials(frame, reflection);
    for (const std::unique_ptr<RenderPass>& pass : passes_) {
        pass->prepare(frame);
    }

    timers_.begin_frame(commands);
    upload(frame, mirror, request.seconds);
    timers_.end_pass(commands);
    for (const std::unique_ptr<RenderPass>& pass : passes_) {
        pass->record(frame);
        timers_.end_pass(commands);
    }
    counts_ = {view.draws().size(), view.triangles(), pipeline_cache_.save()};
}

void Renderer::upload(FrameState& frame, const ViewContext& mirror, float seconds) {
    const ViewContext& context = frame.context;
    Commands& commands = frame.commands;
    std::vector<std::shared_ptr<const Mesh>> meshes = builtin_meshes_.all();
    std::ranges::transform(context.scene.parts, std::back_inserter(meshes), &Part::mesh);
    std::ranges::transform(context.guides.gizmos, std::back_inserter(meshes), &Part::mesh);
    for (const std::shared_ptr<const PropModel>& model : context.scene.props->models) {
        for (const PropModel::Lod& lod : model->lods) {
            std::ranges::transform(lod.pieces, std::back_inserter(meshes), &PropModel::Piece::mesh);
        }
    }
    if (context.guides.hidden_area) {
        meshes.push_back(context.guides.hidden_area);
    }
    meshes_.update(commands, meshes);
    textures_.update(commands, context.scene);
    ambient_.update(commands, context.scene.ambient);
    materials_.update(commands, frame.materials);

    FrameUniforms uniforms =
        uniforms_for(context, frame.cascades, frame.top_down_depth, seconds, instances_);
    uniforms.first_page = ambient_.first_page();
    Bindings::Uniforms both{uniforms, uniforms};
    set_budget(both.back(), mirror);

    std::vector images = textures_.descriptors(frame.samplers);
    images.insert(images.begin(), frame.shadow_maps);
    for (const vk::ImageView view :
         {ambient_.pages(), ambient_.tiles(), frame.reflection_map.view}) {
        images.push_back(sampled(*frame.samplers.flat_clamping, view));
    }
    bindings_.write_frame(commands, both, instances_, images);
    bindings_.bind_frame(commands);
}

FrameFigures Renderer::figures() const {
    FrameFigures figures = counts_;
    timers_.read_into(figures);
    return figures;
}

}  // namespace wend
