#include "passes/shadow_maps.h"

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

/// Paving lies flat on the ground or on a deck. Its shadow would only show as a crack where one
/// road laps over another.
bool belongs_in(bool is_top_down, const Part& part) {
    return part.layer == Layer::scenery && part.material <= Material::paint &&
           (is_top_down ||
            (part.material != Material::gravel && part.material != Material::asphalt));
}

}  // namespace

ShadowMaps::ShadowMaps(const Gpu& gpu, int side)
    : size_(side),
      image_(gpu, {depth_format, size_, layer_count},
             vk::ImageUsageFlagBits::eDepthStencilAttachment | vk::ImageUsageFlagBits::eSampled),
      sampler_(gpu.device, comparing_sampler) {
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        layer_views_.push_back(make_view(gpu, *image_.handle, depth_format, 1, layer));
    }
}

ShadowMaps::Lists ShadowMaps::list(const ViewContext& context, const Cascades& cascades,
                                   const Cascade& top_down_depth,
                                   std::vector<InstanceData>& instances) {
    Lists lists;
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        const bool is_top_down = layer == cascade_count;
        Contents wanted{.cascade = is_top_down ? top_down_depth : cascades.at(layer),
                        .groves = context.scene.groves};
        DrawList list(instances);
        for (const Part& part : context.scene.parts) {
            if (belongs_in(is_top_down, part) && wanted.cascade.may_be_shaded_by(PartBox(part))) {
                wanted.casters.emplace_back(part.mesh, part.transform);
                list.add(part);
            }
        }
        Contents& held = contents_.at(layer);
        if (wanted.cascade != held.cascade || wanted.casters != held.casters ||
            &*wanted.groves != &*held.groves) {
            if (!is_top_down) {
                list_tree_shadows(list, context, wanted.cascade);
                list_foliage_card_shadows(list, context, wanted.cascade);
            }
            held = std::move(wanted);
            lists.at(layer) = std::move(list);
        }
    }
    return lists;
}

void ShadowMaps::draw(const Commands& commands, const Lists& lists, Pipelines& pipelines,
                      const MeshCache& meshes) const {
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        if (const std::optional<DrawList>& list = lists.at(layer)) {
            barrier(commands, *image_.handle, use::texture.discarded(), use::depth_target, layer);
            const vk::RenderingAttachmentInfo depth{.imageView = *layer_views_[layer],
                                                    .imageLayout = use::depth_target.layout,
                                                    .loadOp = vk::AttachmentLoadOp::eClear,
                                                    .storeOp = vk::AttachmentStoreOp::eStore};
            begin_pass(commands, size_, {.pDepthAttachment = &depth});
            pipelines.draw(commands, *list, meshes, {.cascade = layer});
            commands.endRendering();
            barrier(commands, *image_.handle, use::depth_target, use::texture, layer);
        }
    }
}

}  // namespace wend
