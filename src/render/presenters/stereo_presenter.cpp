#include "wend/render/stereo_presenter.h"

#include <optional>
#include <vector>

#include "renderer.h"

namespace wend {

struct StereoPresenter::State {
    State(const VulkanMaker& maker, std::optional<Quality> wanted)
        : instance(Instance::Use::pictures, &maker),
          gpu(instance, maker),
          quality(wanted.value_or(std::min(gpu.usual_quality(), Quality::medium))),
          recorder(gpu) {}

    Instance instance;
    Gpu gpu;
    Quality quality;
    std::vector<std::pair<vk::Image, vk::raii::ImageView>> colours;
    std::vector<std::pair<vk::Image, vk::raii::ImageView>> depths;
    std::optional<Renderer> renderer;
    Recorder recorder;
};

StereoPresenter::StereoPresenter(const VulkanMaker& maker, std::optional<Quality> quality)
    : state_(with_failures([&] { return std::make_unique<State>(maker, quality); })) {}

StereoPresenter::~StereoPresenter() = default;

VulkanHandles StereoPresenter::handles() const {
    const Gpu& gpu = state_->gpu;
    return {*state_->instance.handle, *gpu.physical, *gpu.device, gpu.queue_family};
}

void StereoPresenter::attach(std::span<const VkImage> images, VkFormat format,
                             std::span<const VkImage> depths) {
    detach();
    with_failures([&] {
        state_->renderer.emplace(state_->gpu, static_cast<vk::Format>(format), 2);
        for (const vk::Image image : images) {
            state_->colours.emplace_back(
                image, make_view(state_->gpu, image, static_cast<vk::Format>(format), 2));
        }
        for (const vk::Image image : depths) {
            state_->depths.emplace_back(image, make_view(state_->gpu, image, depth_format, 2));
        }
    });
}

Quality StereoPresenter::best_quality() const {
    return state_->quality;
}

void StereoPresenter::compile(const MaterialTable& materials) {
    // Lavapipe makes a pipeline's machine code only when it is first drawn with, whatever we do.
    if (state_->gpu.is_software()) {
        return;
    }
    with_failures([&] {
        for (int quality = 0; quality <= static_cast<int>(state_->quality); ++quality) {
            state_->renderer->compile(materials, static_cast<Quality>(quality));
        }
    });
}

std::optional<double> StereoPresenter::recent_milliseconds() const {
    return state_->renderer->recent_milliseconds();
}

void StereoPresenter::detach() noexcept {
    state_->recorder.wait_quietly();
    state_->colours.clear();
    state_->depths.clear();
}

void StereoPresenter::draw(const Canvas& canvas, const Scene& scene,
                           const std::array<View, 2>& eyes, const Guides& guides, float seconds) {
    with_failures([&] {
        const auto& [image, view] = state_->colours.at(canvas.image);
        RenderTarget target{image, *view, canvas.size};
        if (canvas.depth) {
            target.depth_image = state_->depths.at(*canvas.depth).first;
            target.depth_view = *state_->depths.at(*canvas.depth).second;
        }
        Commands& commands = state_->recorder.begin();
        state_->renderer->record(commands, {scene, eyes, guides, seconds}, canvas.quality, target);
        // The runtime changes the images' layout next, and Monado does not wait for our writes.
        barrier(commands, use::depth_result, use::anything);
        state_->recorder.submit();
    });
}

}  // namespace wend
