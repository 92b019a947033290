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
    return part.layer == Layer::scenery &&
           (is_top_down ? material.shading == Shading::lit : material.casts_shadow);
}

}  // namespace

ShadowPass::ShadowPass(const RenderResources& resources, int side)
    : pipelines_(resources, {.depth = depth_format}),
      size_(side),
      image_(resources.gpu, {depth_format, size_, layer_count},
             vk::ImageUsageFlagBits::eDepthStencilAttachment | vk::ImageUsageFlagBits::eSampled),
      sampler_(resources.gpu.device, comparing_sampler) {
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        layer_views_.push_back(make_view(resources.gpu, *image_.handle, depth_format, 1, layer));
    }
}

void ShadowPass::prepare(FrameState& frame) {
    const ViewContext& context = frame.context;
    const MaterialTable& materials = *context.scene.materials;
    frame.shadow_maps = {*sampler_, *image_.view, use::texture.layout};
    lists_ = {};
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        const bool is_top_down = layer == cascade_count;
        Contents wanted{.cascade = is_top_down ? frame.top_down_depth : frame.cascades.at(layer),
                        .groves = context.scene.groves,
                        .materials = context.scene.materials};
        DrawList list(frame.instances);
        for (const Part& part : context.scene.parts) {
            if (belongs_in(is_top_down, part, materials[part.material]) &&
                wanted.cascade.may_be_shaded_by(PartBox(part))) {
                wanted.casters.emplace_back(part.mesh, part.transform);
                list.add_caster(part, materials);
            }
        }
        Contents& held = contents_.at(layer);
        if (wanted.cascade != held.cascade || wanted.casters != held.casters ||
            &*wanted.groves != &*held.groves || wanted.materials != held.materials) {
            if (!is_top_down) {
                list_tree_shadows(list, context, wanted.cascade);
                list_foliage_card_shadows(list, context, wanted.cascade);
            }
            held = std::move(wanted);
            require_materials(frame, list);
            lists_.at(layer) = std::move(list);
        }
    }
}

void ShadowPass::record(const Commands& commands, const FrameState& /*frame*/) {
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        if (const std::optional<DrawList>& list = lists_.at(layer)) {
            barrier(commands, *image_.handle, use::texture.discarded(), use::depth_target, layer);
            const vk::RenderingAttachmentInfo depth{.imageView = *layer_views_[layer],
                                                    .imageLayout = use::depth_target.layout,
                                                    .loadOp = vk::AttachmentLoadOp::eClear,
                                                    .storeOp = vk::AttachmentStoreOp::eStore};
            begin_pass(commands, size_, {.pDepthAttachment = &depth});
            pipelines_.draw(commands, list->draws(), 0, static_cast<int>(layer));
            commands.endRendering();
            barrier(commands, *image_.handle, use::depth_target, use::texture, layer);
        }
    }
}

}  // namespace wend
