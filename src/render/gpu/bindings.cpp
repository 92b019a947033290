#include "gpu/bindings.h"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace wend {
namespace {

using DescriptorType = vk::DescriptorType;
using DescriptorTypes = std::vector<DescriptorType>;

constexpr std::uint32_t first_image_binding = 2;

/// This is a multiple of every device's alignment for uniforms.
constexpr std::uint32_t uniforms_stride = (sizeof(FrameUniforms) / 256 + 1) * 256;

DescriptorTypes frame_types() {
    DescriptorTypes types{DescriptorType::eUniformBufferDynamic, DescriptorType::eStorageBuffer};
    types.resize(first_image_binding + Bindings::frame_image_count,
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
      draw_layout_(make_set_layout(gpu, draw_types())) {
    for (std::size_t slot = 0; slot < frames_in_flight; ++slot) {
        frames_.push_back({{gpu, std::tuple_size_v<Uniforms> * uniforms_stride,
                            vk::BufferUsageFlagBits::eUniformBuffer, Buffer::Home::host},
                           make_set(gpu, *frame_layout_, frame_types())});
    }
    const std::array sets{*frame_layout_, *draw_layout_};
    const vk::PushConstantRange pushed{both_stages, 0, sizeof(DrawConstants)};
    layout_ = gpu.device.createPipelineLayout(
        vk::PipelineLayoutCreateInfo{}.setSetLayouts(sets).setPushConstantRanges(pushed));
}

void Bindings::write_frame(const Commands& commands, const Uniforms& uniforms,
                           std::span<const InstanceData> instances,
                           std::span<const vk::DescriptorImageInfo> images) {
    assert(images.size() == frame_image_count);
    FrameSet& frame = frames_.at(commands.slot);
    for (std::size_t i = 0; i < uniforms.size(); ++i) {
        std::memcpy(&frame.uniforms.bytes[i * uniforms_stride], &uniforms.at(i),
                    sizeof(FrameUniforms));
    }
    if (!frame.instances || frame.instances->bytes.size() < instances.size_bytes()) {
        frame.instances.emplace(
            gpu_, 2 * instances.size_bytes(),
            vk::BufferUsageFlagBits::eVertexBuffer | vk::BufferUsageFlagBits::eStorageBuffer,
            Buffer::Home::host);
    }
    std::ranges::copy(std::as_bytes(instances), frame.instances->bytes.begin());

    const std::array<vk::DescriptorBufferInfo, first_image_binding> buffers{
        {{*frame.uniforms.handle, 0, sizeof(FrameUniforms)},
         {*frame.instances->handle, 0, VK_WHOLE_SIZE}}};
    for (std::uint32_t i = 0; i < buffers.size(); ++i) {
        gpu_.device.updateDescriptorSets(
            vk::WriteDescriptorSet{
                .dstSet = *frame.set.handle, .dstBinding = i, .descriptorType = frame_types().at(i)}
                .setBufferInfo(buffers.at(i)),
            {});
    }
    write(frame.set, images, first_image_binding);
}

void Bindings::bind_frame(const Commands& commands, bool is_mirrored) const {
    const FrameSet& frame = frames_.at(commands.slot);
    commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, *layout_, 0, *frame.set.handle,
                                is_mirrored ? uniforms_stride : 0U);
    commands.bindVertexBuffers(1, *frame.instances->handle, vk::DeviceSize{0});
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

void PassInput::bind(const Commands& commands, const vk::DescriptorImageInfo& image) const {
    // Only the first is read, but Mesa 22.3's lavapipe crashes if a set has an empty binding.
    bindings_.write(sets_.at(commands.slot), std::array{image, image});
    bindings_.bind_draw_set(commands, sets_.at(commands.slot));
}

}  // namespace wend
