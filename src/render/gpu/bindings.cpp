#include "gpu/bindings.h"

#include <algorithm>
#include <cstring>

namespace wend {
namespace {

using DescriptorType = vk::DescriptorType;
using DescriptorTypes = std::vector<DescriptorType>;

constexpr std::uint32_t shadow_maps_binding = 2;

DescriptorTypes frame_types() {
    DescriptorTypes types{DescriptorType::eUniformBuffer, DescriptorType::eStorageBuffer};
    types.resize(shadow_maps_binding + 1 + TextureCache::count,
                 DescriptorType::eCombinedImageSampler);
    return types;
}

DescriptorTypes draw_types() {
    return {DescriptorType::eCombinedImageSampler, DescriptorType::eCombinedImageSampler};
}

vk::raii::DescriptorSetLayout make_set_layout(const Gpu& gpu, const DescriptorTypes& types) {
    std::vector<vk::DescriptorSetLayoutBinding> bindings(types.size());
    for (std::uint32_t i = 0; i < bindings.size(); ++i) {
        bindings[i] = {i, types[i], 1, both_stages};
    }
    return {gpu.device, vk::DescriptorSetLayoutCreateInfo{}.setBindings(bindings)};
}

DescriptorSet make_set(const Gpu& gpu, vk::DescriptorSetLayout layout,
                       const DescriptorTypes& types) {
    std::vector<vk::DescriptorPoolSize> sizes(types.size());
    std::ranges::transform(types, sizes.begin(),
                           [](DescriptorType type) { return vk::DescriptorPoolSize{type, 1}; });
    DescriptorSet set{gpu.device.createDescriptorPool(vk::DescriptorPoolCreateInfo{
        .flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet, .maxSets = 1}
                                                          .setPoolSizes(sizes))};
    set.handle = std::move(
        gpu.device
            .allocateDescriptorSets(
                {.descriptorPool = *set.pool, .descriptorSetCount = 1, .pSetLayouts = &layout})
            .front());
    return set;
}

}  // namespace

Bindings::Bindings(const Gpu& gpu)
    : gpu_(gpu),
      frame_layout_(make_set_layout(gpu, frame_types())),
      draw_layout_(make_set_layout(gpu, draw_types())),
      uniforms_(gpu, sizeof(FrameUniforms), vk::BufferUsageFlagBits::eUniformBuffer,
                Buffer::Home::host),
      frame_set_(make_set(gpu, *frame_layout_, frame_types())) {
    const std::array sets{*frame_layout_, *draw_layout_};
    const vk::PushConstantRange pushed{both_stages, 0, sizeof(DrawConstants)};
    layout_ = gpu.device.createPipelineLayout(
        vk::PipelineLayoutCreateInfo{}.setSetLayouts(sets).setPushConstantRanges(pushed));
}

void Bindings::bind_frame(const Commands& commands, const FrameUniforms& uniforms,
                          std::span<const InstanceData> instances,
                          vk::DescriptorImageInfo shadow_maps, const TextureCache& textures) {
    std::memcpy(uniforms_.bytes.data(), &uniforms, sizeof uniforms);
    if (!instances_ || instances_->bytes.size() < instances.size_bytes()) {
        instances_.emplace(
            gpu_, 2 * instances.size_bytes(),
            vk::BufferUsageFlagBits::eVertexBuffer | vk::BufferUsageFlagBits::eStorageBuffer,
            Buffer::Home::host);
    }
    std::ranges::copy(std::as_bytes(instances), instances_->bytes.begin());

    const std::array buffers{*uniforms_.handle, *instances_->handle};
    for (std::uint32_t i = 0; i < buffers.size(); ++i) {
        const vk::DescriptorBufferInfo whole{buffers.at(i), 0, VK_WHOLE_SIZE};
        gpu_.device.updateDescriptorSets(
            vk::WriteDescriptorSet{.dstSet = *frame_set_.handle,
                                   .dstBinding = i,
                                   .descriptorType = frame_types().at(i)}
                .setBufferInfo(whole),
            {});
    }
    write(frame_set_, {&shadow_maps, 1}, shadow_maps_binding);
    write(frame_set_, textures.descriptors(), shadow_maps_binding + 1);
    commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, *layout_, 0, *frame_set_.handle,
                                {});
    commands.bindVertexBuffers(1, *instances_->handle, vk::DeviceSize{0});
}

DescriptorSet Bindings::make_draw_set() const {
    return make_set(gpu_, *draw_layout_, draw_types());
}

void Bindings::write(const DescriptorSet& set, std::span<const vk::DescriptorImageInfo> images,
                     std::uint32_t first_binding) const {
    for (std::uint32_t i = 0; i < images.size(); ++i) {
        gpu_.device.updateDescriptorSets(
            vk::WriteDescriptorSet{.dstSet = *set.handle,
                                   .dstBinding = first_binding + i,
                                   .descriptorType = DescriptorType::eCombinedImageSampler}
                .setImageInfo(images[i]),
            {});
    }
}

void Bindings::bind_draw_set(const Commands& commands, const DescriptorSet& set) const {
    commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, *layout_, 1, *set.handle, {});
}

}  // namespace wend
