#include "presenters/offscreen_presenter.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "wend/render/offscreen.h"

namespace wend {
namespace {

std::int64_t area_of(glm::ivec2 size) {
    return std::int64_t{size.x} * size.y;
}

glm::ivec2 checked_size(const Gpu& gpu, glm::ivec2 size, Quality quality) {
    const auto limits = gpu.physical.getProperties().limits;
    const std::int64_t longest = std::min(
        {limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight});
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest) {
        throw bad_input(
            "A picture of {}x{} cannot be drawn: on this graphics device, each side must be from 1 "
            "to {} pixels.",
            size.x, size.y, longest);
    }

    // The HDR attachment is the largest, and must fit in one allocation.
    const auto memory = gpu.physical
                            .getProperties2<vk::PhysicalDeviceProperties2,
                                            vk::PhysicalDeviceMaintenance3Properties>()
                            .get<vk::PhysicalDeviceMaintenance3Properties>();
    const auto pixel_bytes = hdr_sample_bytes * static_cast<std::size_t>(samples_for(gpu, quality));
    const auto most =
        std::min(max_picture_pixels,
                 static_cast<std::int64_t>(memory.maxMemoryAllocationSize / pixel_bytes));
    if (area_of(size) > most) {
        throw bad_input(
            "A picture of {}x{} cannot be drawn: at {} quality, the limit on this graphics device "
            "is {} megapixels.",
            size.x, size.y, quality_names.at(static_cast<std::size_t>(quality)), most / 1'000'000);
    }
    return size;
}

}  // namespace

OffscreenPresenter::OffscreenPresenter(const Gpu& gpu, glm::ivec2 size, Quality quality,
                                       std::uint32_t eye_count)
    : quality_(quality),
      shape_{vk::Format::eR8G8B8A8Srgb, checked_size(gpu, size, quality), eye_count},
      image_(gpu, shape_,
             vk::ImageUsageFlagBits::eColorAttachment | vk::ImageUsageFlagBits::eTransferSrc),
      pixels_(gpu, sizeof(Colour) * area_of(size) * eye_count,
              vk::BufferUsageFlagBits::eTransferDst, Buffer::Home::host),
      renderer_(gpu, shape_.format, eye_count),
      recorder_(gpu) {}

std::vector<Picture> OffscreenPresenter::render(const FrameRequest& request) {
    Commands& commands = recorder_.begin();
    renderer_.record(commands, request, quality_, {*image_.handle, *image_.view, shape_.size});
    barrier(commands, *image_.handle, use::colour_target, use::copy_source);
    const auto [width, height] = extent_of(shape_.size);
    const vk::BufferImageCopy whole{
        .imageSubresource = {vk::ImageAspectFlagBits::eColor, 0, 0, shape_.layers},
        .imageExtent = {width, height, 1}};
    commands.copyImageToBuffer(*image_.handle, use::copy_source.layout, *pixels_.handle, whole);
    barrier(commands, use::copy_target, use::host_reading);
    recorder_.submit();
    recorder_.wait();

    std::vector<Picture> pictures;
    for (std::size_t eye = 0; eye < shape_.layers; ++eye) {
        const auto bytes = std::as_writable_bytes(pictures.emplace_back(shape_.size).values());
        std::memcpy(bytes.data(), &pixels_.bytes[eye * bytes.size()], bytes.size());
    }
    return pictures;
}

struct PictureRenderer::State {
    State(glm::ivec2 size, std::optional<Quality> quality)
        : presenter(gpu, size, quality.value_or(std::max(gpu.usual_quality(), Quality::medium))) {}

    Instance instance{Instance::Use::pictures};
    Gpu gpu{instance};
    OffscreenPresenter presenter;
};

PictureRenderer::PictureRenderer(glm::ivec2 size, std::optional<Quality> quality)
    : state_(with_failures([&] { return std::make_unique<State>(size, quality); })) {}

PictureRenderer::~PictureRenderer() = default;

Picture PictureRenderer::render(const Scene& scene, const View& view, const Guides& guides,
                                float seconds) {
    return with_failures([&] {
        return std::move(state_->presenter.render({scene, {&view, 1}, guides, seconds}).front());
    });
}

Picture render_picture(const Scene& scene, const View& view, glm::ivec2 size,
                       std::optional<Quality> quality, const Guides& guides, float seconds) {
    return PictureRenderer(size, quality).render(scene, view, guides, seconds);
}

}  // namespace wend
