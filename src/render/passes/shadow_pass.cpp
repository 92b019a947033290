#include "passes/shadow_pass.h"

#include <utility>

namespace wend {
namespace {

constexpr vk::SamplerCreateInfo comparing_sampler{
    .magFilter = vk::Filter::eLinear,
    .minFilter = vk::Filter::eLinear,
    .addressModeU = vk::SamplerAddressMode::eClampToEdge,
    .addressModeV = vk::SamplerAddressMode::eClampToEdge,
    .compareEnable = VK_TRUE,
    .compareOp = vk::CompareOp::eGreaterOrEqual};

bool belongs_in(bool is_top_down, const Part& part, const Material& material) {
    return part.layer == Layer::scenery && material.shading == Shading::lit &&
           (is_top_down ? !material.is_plant : material.casts_shadow);
}

}  // namespace

ShadowPass::Maps::Maps(const Gpu& gpu, int texels)
    : side(texels),
      image(gpu, {depth_format, glm::ivec2(side), layer_count},
            vk::ImageUsageFlagBits::eDepthStencilAttachment | vk::ImageUsageFlagBits::eSampled) {
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        layer_views.push_back(make_view(gpu, *image.handle, depth_format, 1, layer));
    }
}

ShadowPass::ShadowPass(const RenderResources& resources)
    : RenderPass(resources, {.purpose = PassPurpose::shadow, .depth = depth_format}),
      gpu_(resources.gpu),
      sampler_(resources.gpu.device, comparing_sampler) {}

void ShadowPass::prepare(FrameState& frame) {
    const ViewContext& context = frame.context;
    const MaterialTable& materials = *context.scene.materials;
    if (!maps_ || maps_->side != context.budget.shadow_side) {
        frame.commands.keep(std::exchange(maps_, Maps(gpu_, context.budget.shadow_side)));
        contents_ = {};
    }
    frame.shadow_maps = sampled(*sampler_, *maps_->image.view);
    lists_ = {};
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        const bool is_top_down = layer == cascade_count;
        Contents wanted{.cascade = is_top_down ? frame.top_down_depth : frame.cascades.at(layer),
                        .groves = context.scene.groves,
                        .props = context.scene.props,
                        .materials = context.scene.materials};
        DrawList list(frame.instances);
        for (const Part& part : context.scene.parts) {
            if (belongs_in(is_top_down, part, materials[part.material]) &&
                wanted.cascade.may_be_shaded_by(PartBox(part))) {
                wanted.casters.emplace_back(part.mesh, part.transform);
                // Only a cutout needs its maps.
                Draw draw = draw_of(part, materials);
                draw.material = draw.material->is_cutout ? draw.material : nullptr;
                list.add(draw);
            }
        }
        Contents& held = contents_.at(layer);
        if (wanted.cascade != held.cascade || wanted.casters != held.casters ||
            &*wanted.groves != &*held.groves || &*wanted.props != &*held.props ||
            wanted.materials != held.materials) {
            if (!is_top_down) {
                list_tree_shadows(list, context, wanted.cascade);
                list_foliage_card_shadows(list, context, wanted.cascade);
            }
            list_prop_shadows(list, context, wanted.cascade);
            held = std::move(wanted);
            require_materials(frame, list);
            lists_.at(layer) = std::move(list);
        }
    }
}

void ShadowPass::record(const FrameState& frame) {
    const vk::Image image = *maps_->image.handle;
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        if (const std::optional<DrawList>& list = lists_.at(layer)) {
            barrier(frame.commands, image, use::texture.discarded(), use::depth_target, layer);
            const auto depth = AttachmentImage{image, *maps_->layer_views[layer]}.as(
                use::depth_target, vk::AttachmentLoadOp::eClear);
            pipelines().render(frame.commands, {.size = glm::ivec2(maps_->side), .depth = &depth},
                               list->draws(), frame.context.quality, static_cast<int>(layer));
            barrier(frame.commands, image, use::depth_target, use::texture, layer);
        }
    }
}

}  // namespace wend
