#pragma once

// These are all the wrappers that Vulkan needs here: buffers, images, barriers and a command
// buffer.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "gpu/gpu.h"

namespace wend {

struct Buffer {
    enum class Home : std::uint8_t { device, host };

    Buffer(const Gpu& gpu, vk::DeviceSize size, vk::BufferUsageFlags usage, Home home);

    vk::raii::DeviceMemory memory = nullptr;
    vk::raii::Buffer handle = nullptr;
    std::span<std::byte> bytes;  ///< Mapped and coherent on the host; empty on the device.
};

struct ImageShape {
    vk::Format format;
    glm::ivec2 size;
    std::uint32_t layers = 1;
    vk::SampleCountFlagBits samples = vk::SampleCountFlagBits::e1;
    std::uint32_t levels = 1;
    bool is_volume = false;                 ///< Its layers are then the slices of one solid.
    bool is_array = false;                  ///< Its view is then an array, even of one layer.
    std::optional<vk::Format> view_format;  ///< It defaults to `format`.

    bool operator==(const ImageShape&) const = default;
};

struct Image {
    Image(const Gpu& gpu, const ImageShape& shape, vk::ImageUsageFlags usage);

    vk::raii::DeviceMemory memory = nullptr;
    vk::raii::Image handle = nullptr;
    vk::raii::ImageView view = nullptr;  ///< It covers all the layers.
};

inline constexpr vk::Format depth_format = vk::Format::eD32Sfloat;

/// It is signed, because the light that tone-maps to a saturated colour has a negative channel.
inline constexpr vk::Format hdr_format = vk::Format::eR16G16B16A16Sfloat;
inline constexpr std::size_t hdr_sample_bytes = 8;

[[nodiscard]] vk::raii::ImageView make_view(const Gpu& gpu, vk::Image image, vk::Format format,
                                            std::uint32_t layers = 1,
                                            std::uint32_t first_layer = 0);

[[nodiscard]] inline vk::DescriptorImageInfo sampled(vk::Sampler sampler, vk::ImageView view) {
    return {sampler, view, vk::ImageLayout::eShaderReadOnlyOptimal};
}

[[nodiscard]] inline vk::Extent2D extent_of(glm::ivec2 size) {
    return {static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y)};
}

/// One way of using memory. A barrier stands between two of them.
struct Use {
    vk::PipelineStageFlags2 stages;
    vk::AccessFlags2 access;
    vk::ImageLayout layout = vk::ImageLayout::eUndefined;

    /// Returns the same use, of an image whose contents are no longer wanted.
    [[nodiscard]] constexpr Use discarded() const { return {stages, access}; }
};

namespace use {

using Stage = vk::PipelineStageFlagBits2;
using Access = vk::AccessFlagBits2;
using Layout = vk::ImageLayout;

inline constexpr Use colour_target{Stage::eColorAttachmentOutput,
                                   Access::eColorAttachmentRead | Access::eColorAttachmentWrite,
                                   Layout::eColorAttachmentOptimal};
inline constexpr Use depth_target{
    Stage::eEarlyFragmentTests | Stage::eLateFragmentTests,
    Access::eDepthStencilAttachmentRead | Access::eDepthStencilAttachmentWrite,
    Layout::eDepthStencilAttachmentOptimal};
/// Drawn into, or resolved into, which counts as writing colour.
inline constexpr Use depth_result{depth_target.stages | colour_target.stages,
                                  depth_target.access | colour_target.access, depth_target.layout};
inline constexpr Use texture{Stage::eVertexShader | Stage::eFragmentShader,
                             Access::eShaderSampledRead, Layout::eShaderReadOnlyOptimal};
inline constexpr Use geometry{Stage::eVertexInput,
                              Access::eVertexAttributeRead | Access::eIndexRead};
inline constexpr Use copy_source{Stage::eTransfer, Access::eTransferRead,
                                 Layout::eTransferSrcOptimal};
inline constexpr Use copy_target{Stage::eTransfer, Access::eTransferWrite};
inline constexpr Use copying{Stage::eTransfer, Access::eTransferRead | Access::eTransferWrite,
                             Layout::eGeneral};
inline constexpr Use anything{Stage::eAllCommands, Access::eMemoryRead | Access::eMemoryWrite};
inline constexpr Use host_reading{Stage::eHost, Access::eHostRead};
inline constexpr Use presenting{Stage::eColorAttachmentOutput, Access::eNone,
                                Layout::ePresentSrcKHR};

}  // namespace use

/// One frame is recorded while the device draws the one before.
inline constexpr std::size_t frames_in_flight = 2;

/// What a frame writes to has a copy for each frame in flight, by `Commands::slot`.
template <typename T>
using PerFrame = std::array<T, frames_in_flight>;

/// The commands of one frame.
struct Commands : vk::raii::CommandBuffer {
    Commands(vk::raii::CommandBuffer buffer, std::size_t index)
        : vk::raii::CommandBuffer(std::move(buffer)), slot(index) {}

    /// Keeps `resource` until the device has finished this frame, and so all those before it.
    template <typename T>
    const T& keep(T resource) {
        auto held = std::make_shared<const T>(std::move(resource));
        kept.push_back(held);
        return *held;
    }

    std::size_t slot;
    std::vector<std::shared_ptr<const void>> kept;
};

/// Returns a buffer that holds `bytes` for this frame to copy from.
[[nodiscard]] const Buffer& staged(Commands& commands, const Gpu& gpu,
                                   std::span<const std::byte> bytes);

/// Orders two uses of any buffers.
void barrier(const Commands& commands, const Use& before, const Use& after);

/// Orders two uses of one layer of an image, or of all of them, and changes the layout to suit.
void barrier(const Commands& commands, vk::Image image, const Use& before, const Use& after,
             std::optional<std::uint32_t> layer = {});

/// Begins a pass over the whole of its attachments.
void begin_pass(const Commands& commands, glm::ivec2 size, vk::RenderingInfo pass);

/// Records and submits frames, each while the one before may still be drawn.
///
/// Its destructor waits for the device, so declare it after everything that its commands use.
class Recorder {
public:
    explicit Recorder(const Gpu& gpu);
    ~Recorder() { wait_quietly(); }

    /// Waits for the last frame that had the same slot.
    [[nodiscard]] Commands& begin();

    /// Colour is not written until `ready` is signalled. Either semaphore may be null.
    void submit(vk::Semaphore ready = {}, vk::Semaphore drawn = {});

    /// Waits for every frame.
    void wait();

    /// Waits without throwing, so that cleaning up is safe after the device is lost.
    void wait_quietly() const noexcept;

private:
    struct Slot {
        vk::raii::CommandPool pool;
        Commands commands;
        vk::raii::Fence finished;
    };

    void finish(Slot& slot) const;

    const Gpu& gpu_;
    std::vector<Slot> slots_;
    std::size_t current_ = 0;
};

}  // namespace wend
