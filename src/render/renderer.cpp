#include "renderer.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cstring>
#include <string_view>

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

vk::raii::DescriptorPool make_descriptor_pool(const Gpu& gpu) {
    const std::array<vk::DescriptorPoolSize, 3> sizes{
        {{vk::DescriptorType::eUniformBuffer, 1},
         {vk::DescriptorType::eStorageBuffer, 1},
         {vk::DescriptorType::eCombinedImageSampler, image_count}}};
    return gpu.device.createDescriptorPool(
        {.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
         .maxSets = 1,
         .poolSizeCount = sizes.size(),
         .pPoolSizes = sizes.data()});
}

/// To the nearest thing in view that stands on the ground, or failing that to the ground itself.
float distance_to_subject(const ViewContext& context) {
    std::optional<float> nearest;
    for (const Part& part : context.scene.parts) {
        if (const PartBox box(part); part.material <= Material::paint && context.may_see(box)) {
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
    return limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts & wanted
               ? wanted
               : Samples::e4;
}

Renderer::Renderer(const Gpu& gpu, vk::Format format, Quality quality, std::uint32_t eye_count)
    : gpu_(gpu),
      budget_(budget_for(quality)),
      shape_{format, {0, 0}, eye_count, samples_for(gpu, quality)},
      view_masks_(view_masks(gpu, eye_count)),
      builtin_meshes_(budget_),
      pipelines_(gpu, format, shape_.samples, quality),
      meshes_(gpu),
      textures_(gpu, budget_.anisotropy),
      shadows_(gpu, budget_.shadow_side),
      uniforms_(gpu, sizeof(FrameUniforms), vk::BufferUsageFlagBits::eUniformBuffer,
                Buffer::Home::host),
      descriptor_pool_(make_descriptor_pool(gpu)),
      descriptors_(std::move(gpu.device
                                 .allocateDescriptorSets({.descriptorPool = *descriptor_pool_,
                                                          .descriptorSetCount = 1,
                                                          .pSetLayouts = &*pipelines_.set_layout()})
                                 .front())) {}

void Renderer::record(const Commands& commands, const FrameRequest& request,
                      const RenderTarget& target) {
    assert(request.eyes.size() == shape_.layers);
    const Frustum& lens = request.eyes.front().frustum;
    const Budget budget =
        budget_.for_picture(static_cast<float>(target.size.y) / (lens.up - lens.down));
    const ViewContext context(request.scene, request.eyes, request.guides, budget, builtin_meshes_);
    const Cascades cascades =
        fit_cascades(request.eyes.front(), distance_to_subject(context), request.scene.to_sun);
    const Cascade top_down_depth = fit_top_down_depth(context.focus, budget_.grass_range);

    instances_.assign(1, {});  // For the draws that need none.
    DrawList view(instances_);
    list_view(view, context);
    counts_ = {view.draws().size(), view.triangles()};
    const ShadowMaps::Lists shadow_lists =
        shadows_.list(context, cascades, top_down_depth, instances_);
    const FrameUniforms frame =
        uniforms_for(context, cascades, top_down_depth, request.seconds, instances_);

    std::vector<std::shared_ptr<const Mesh>> meshes = builtin_meshes_.all();
    std::ranges::transform(request.scene.parts, std::back_inserter(meshes), &Part::mesh);
    std::ranges::transform(request.guides.gizmos, std::back_inserter(meshes), &Part::mesh);
    timers_.begin_frame(commands);
    meshes_.update(commands, meshes);
    textures_.update(commands, request.scene);
    bind(commands, frame);
    timers_.end_pass(commands);

    shadows_.draw(commands, shadow_lists, pipelines_, meshes_);
    timers_.end_pass(commands);

    prepare_attachments(commands, target);
    for (const std::uint32_t view_mask : view_masks_) {
        draw(commands, view, view_mask, target);
    }
    timers_.end_pass(commands);
}

FrameFigures Renderer::figures() const {
    FrameFigures figures = counts_;
    timers_.read_into(figures);
    return figures;
}

void Renderer::bind(const Commands& commands, const FrameUniforms& frame) {
    std::memcpy(uniforms_.bytes.data(), &frame, sizeof frame);
    const auto instances = std::as_bytes(std::span(instances_));
    if (!instance_buffer_ || instance_buffer_->bytes.size() < instances.size()) {
        instance_buffer_.emplace(
            gpu_, 2 * instances.size(),
            vk::BufferUsageFlagBits::eVertexBuffer | vk::BufferUsageFlagBits::eStorageBuffer,
            Buffer::Home::host);
    }
    std::ranges::copy(instances, instance_buffer_->bytes.begin());

    const std::array<vk::DescriptorBufferInfo, buffer_count> buffers{
        {{*uniforms_.handle, 0, VK_WHOLE_SIZE}, {*instance_buffer_->handle, 0, VK_WHOLE_SIZE}}};
    std::array<vk::DescriptorImageInfo, image_count> images{shadows_.descriptor()};
    std::ranges::copy(textures_.descriptors(), images.begin() + 1);
    std::vector<vk::WriteDescriptorSet> writes;
    for (std::uint32_t binding = 0; binding < buffer_count + image_count; ++binding) {
        auto& write = writes.emplace_back(
            vk::WriteDescriptorSet{.dstSet = *descriptors_, .dstBinding = binding});
        if (binding < buffer_count) {
            write
                .setDescriptorType(binding == 0 ? vk::DescriptorType::eUniformBuffer
                                                : vk::DescriptorType::eStorageBuffer)
                .setBufferInfo(buffers.at(binding));
        } else {
            write.setDescriptorType(vk::DescriptorType::eCombinedImageSampler)
                .setImageInfo(images.at(binding - buffer_count));
        }
    }
    gpu_.device.updateDescriptorSets(writes, {});
    commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, pipelines_.layout(), 0,
                                *descriptors_, {});
    commands.bindVertexBuffers(1, *instance_buffer_->handle, vk::DeviceSize{0});
}

void Renderer::prepare_attachments(const Commands& commands, const RenderTarget& target) {
    using Usage = vk::ImageUsageFlagBits;
    if (shape_.size != target.size) {
        shape_.size = target.size;
        depth_.emplace(gpu_, ImageShape{depth_format, shape_.size, shape_.layers, shape_.samples},
                       Usage::eDepthStencilAttachment);
        if (shape_.samples != Samples::e1) {
            multisampled_.emplace(gpu_, shape_, Usage::eColorAttachment);
        }
    }
    barrier(commands, target.image, use::colour_target.discarded(), use::colour_target);
    barrier(commands, *depth_->handle, use::depth_target.discarded(), use::depth_target);
    if (target.depth_image) {
        barrier(commands, target.depth_image, use::depth_result.discarded(), use::depth_result);
    }
    if (multisampled_) {
        barrier(commands, *multisampled_->handle, use::colour_target.discarded(),
                use::colour_target);
    }
}

void Renderer::draw(const Commands& commands, const DrawList& list, std::uint32_t view_mask,
                    const RenderTarget& target) {
    // Only the clear gives a cutout's pixels their alpha.
    vk::RenderingAttachmentInfo colour{
        .imageView = target.view,
        .imageLayout = use::colour_target.layout,
        .loadOp = vk::AttachmentLoadOp::eClear,
        .storeOp = vk::AttachmentStoreOp::eStore,
        .clearValue = vk::ClearColorValue(std::array{0.0F, 0.0F, 0.0F, 1.0F})};
    if (multisampled_) {
        colour.setImageView(*multisampled_->view)
            .setStoreOp(vk::AttachmentStoreOp::eDontCare)
            .setResolveMode(vk::ResolveModeFlagBits::eAverage)
            .setResolveImageView(target.view)
            .setResolveImageLayout(use::colour_target.layout);
    }
    vk::RenderingAttachmentInfo depth{.imageView = *depth_->view,
                                      .imageLayout = use::depth_target.layout,
                                      .loadOp = vk::AttachmentLoadOp::eClear,
                                      .storeOp = vk::AttachmentStoreOp::eDontCare};
    if (target.depth_view && multisampled_) {
        depth.setResolveMode(vk::ResolveModeFlagBits::eSampleZero)
            .setResolveImageView(target.depth_view)
            .setResolveImageLayout(use::depth_result.layout);
    } else if (target.depth_view) {
        depth.setImageView(target.depth_view).setStoreOp(vk::AttachmentStoreOp::eStore);
    }
    begin_pass(commands, target.size,
               {.viewMask = view_mask,
                .colorAttachmentCount = 1,
                .pColorAttachments = &colour,
                .pDepthAttachment = &depth});

    pipelines_.draw(commands, list, meshes_, {view_mask});
    commands.endRendering();
}

}  // namespace wend
