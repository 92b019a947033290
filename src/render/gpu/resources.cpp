#include "gpu/resources.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace wend {
namespace {

using Memory = vk::MemoryPropertyFlagBits;

vk::raii::DeviceMemory allocate(const Gpu& gpu, const vk::MemoryRequirements& needs,
                                vk::MemoryPropertyFlags properties) {
    const auto offered = gpu.physical.getMemoryProperties();
    for (std::uint32_t type = 0; type < offered.memoryTypeCount; ++type) {
        if ((needs.memoryTypeBits & (1U << type)) != 0 &&
            (offered.memoryTypes[type].propertyFlags & properties) == properties) {
            return {gpu.device, {.allocationSize = needs.size, .memoryTypeIndex = type}};
        }
    }
    throw vk::OutOfDeviceMemoryError("no memory of the type needed");
}

vk::ImageAspectFlags aspect(bool is_depth) {
    return is_depth ? vk::ImageAspectFlagBits::eDepth : vk::ImageAspectFlagBits::eColor;
}

}  // namespace

Buffer::Buffer(const Gpu& gpu, vk::DeviceSize size, vk::BufferUsageFlags usage, Home home)
    : handle(gpu.device, {.size = size, .usage = usage}) {
    memory = allocate(
        gpu, handle.getMemoryRequirements(),
        home == Home::host ? Memory::eHostVisible | Memory::eHostCoherent : Memory::eDeviceLocal);
    handle.bindMemory(*memory, 0);
    if (home == Home::host) {
        bytes = {static_cast<std::byte*>(memory.mapMemory(0, size)), size};
    }
}

Image::Image(const Gpu& gpu, const ImageShape& shape, vk::ImageUsageFlags usage) {
    const auto [width, height] = extent_of(shape.size);
    handle = gpu.device.createImage(
        {.flags =
             shape.view_format ? vk::ImageCreateFlagBits::eMutableFormat : vk::ImageCreateFlags{},
         .imageType = shape.is_volume ? vk::ImageType::e3D : vk::ImageType::e2D,
         .format = shape.format,
         .extent = {width, height, shape.is_volume ? shape.layers : 1},
         .mipLevels = shape.levels,
         .arrayLayers = shape.is_volume ? 1 : shape.layers,
         .samples = shape.samples,
         .usage = usage});
    memory = allocate(gpu, handle.getMemoryRequirements(), Memory::eDeviceLocal);
    handle.bindMemory(*memory, 0);
    using Type = vk::ImageViewType;
    const Type flat = shape.is_array || shape.layers > 1 ? Type::e2DArray : Type::e2D;
    view = gpu.device.createImageView(
        {.image = *handle,
         .viewType = shape.is_volume ? Type::e3D : flat,
         .format = shape.view_format.value_or(shape.format),
         .subresourceRange = {aspect(shape.format == depth_format), 0, VK_REMAINING_MIP_LEVELS, 0,
                              VK_REMAINING_ARRAY_LAYERS}});
}

vk::raii::ImageView make_view(const Gpu& gpu, vk::Image image, vk::Format format,
                              std::uint32_t layers, std::uint32_t first_layer) {
    return gpu.device.createImageView(
        {.image = image,
         .viewType = layers > 1 ? vk::ImageViewType::e2DArray : vk::ImageViewType::e2D,
         .format = format,
         .subresourceRange = {aspect(format == depth_format), 0, VK_REMAINING_MIP_LEVELS,
                              first_layer, layers}});
}

const Buffer& staged(Commands& commands, const Gpu& gpu, std::span<const std::byte> bytes) {
    Buffer staging(gpu, bytes.size(), vk::BufferUsageFlagBits::eTransferSrc, Buffer::Home::host);
    std::ranges::copy(bytes, staging.bytes.begin());
    return commands.keep(std::move(staging));
}

void barrier(const Commands& commands, const Use& before, const Use& after) {
    const vk::MemoryBarrier2 order{.srcStageMask = before.stages,
                                   .srcAccessMask = before.access,
                                   .dstStageMask = after.stages,
                                   .dstAccessMask = after.access};
    commands.pipelineBarrier2(vk::DependencyInfo{}.setMemoryBarriers(order));
}

void barrier(const Commands& commands, vk::Image image, const Use& before, const Use& after,
             std::optional<std::uint32_t> layer) {
    const bool is_depth =
        before.layout == use::depth_target.layout || after.layout == use::depth_target.layout;
    const vk::ImageMemoryBarrier2 order{
        .srcStageMask = before.stages,
        .srcAccessMask = before.access,
        .dstStageMask = after.stages,
        .dstAccessMask = after.access,
        .oldLayout = before.layout,
        .newLayout = after.layout,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image,
        .subresourceRange = {aspect(is_depth), 0, VK_REMAINING_MIP_LEVELS, layer.value_or(0),
                             layer ? 1 : VK_REMAINING_ARRAY_LAYERS}};
    commands.pipelineBarrier2(vk::DependencyInfo{}.setImageMemoryBarriers(order));
}

void begin_pass(const Commands& commands, glm::ivec2 size, vk::RenderingInfo pass) {
    const vk::Rect2D whole{.extent = extent_of(size)};
    const glm::vec2 span(size);
    commands.beginRendering(pass.setRenderArea(whole).setLayerCount(1));
    commands.setViewport(0, vk::Viewport{.width = span.x, .height = span.y, .maxDepth = 1.0F});
    commands.setScissor(0, whole);
}

Recorder::Recorder(const Gpu& gpu) : gpu_(gpu) {
    for (std::size_t slot = 0; slot < frames_in_flight; ++slot) {
        vk::raii::CommandPool pool(gpu.device, {.queueFamilyIndex = gpu.queue_family});
        auto buffers =
            gpu.device.allocateCommandBuffers({.commandPool = *pool, .commandBufferCount = 1});
        slots_.push_back({std::move(pool), Commands(std::move(buffers.front()), slot),
                          gpu.device.createFence({.flags = vk::FenceCreateFlagBits::eSignaled})});
    }
}

Commands& Recorder::begin() {
    current_ = (current_ + 1) % frames_in_flight;
    Slot& slot = slots_[current_];
    finish(slot);
    slot.pool.reset();
    slot.commands.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    return slot.commands;
}

void Recorder::submit(vk::Semaphore ready, vk::Semaphore drawn) {
    const Slot& slot = slots_[current_];
    slot.commands.end();
    const vk::PipelineStageFlags waiting_stage = vk::PipelineStageFlagBits::eColorAttachmentOutput;
    gpu_.device.resetFences(*slot.finished);
    gpu_.queue.submit(vk::SubmitInfo{.waitSemaphoreCount = ready ? 1U : 0U,
                                     .pWaitSemaphores = &ready,
                                     .pWaitDstStageMask = &waiting_stage,
                                     .commandBufferCount = 1,
                                     .pCommandBuffers = &*slot.commands,
                                     .signalSemaphoreCount = drawn ? 1U : 0U,
                                     .pSignalSemaphores = &drawn},
                      *slot.finished);
}

void Recorder::finish(Slot& slot) const {
    std::ignore = gpu_.device.waitForFences(*slot.finished, VK_TRUE,
                                            std::numeric_limits<std::uint64_t>::max());
    slot.commands.kept.clear();
}

void Recorder::wait() {
    for (std::size_t age = 1; age <= frames_in_flight; ++age) {
        finish(slots_[(current_ + age) % frames_in_flight]);
    }
}

void Recorder::wait_quietly() const noexcept {
    gpu_.device.getDispatcher()->vkDeviceWaitIdle(*gpu_.device);
}

}  // namespace wend
