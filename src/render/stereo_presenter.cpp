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
    std::vector<vk::raii::ImageView> views;
    std::vector<Target> targets;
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

void StereoPresenter::attach(std::span<const VkImage> images, VkFormat format, glm::ivec2 size) {
    detach();
    with_failures([&] {
        const auto colour = static_cast<vk::Format>(format);
        state_->renderer.emplace(state_->gpu, colour, state_->quality, 2);
        for (const vk::Image image : images) {
            state_->views.push_back(make_view(state_->gpu, image, colour, 2));
            state_->targets.push_back({image, *state_->views.back(), size});
        }
    });
}

void StereoPresenter::detach() noexcept {
    state_->recorder.wait_quietly();
    state_->targets.clear();
    state_->views.clear();
}

void StereoPresenter::draw(std::uint32_t image, const Scene& scene, const std::array<View, 2>& eyes,
                           float seconds) {
    with_failures([&] {
        const Target& target = state_->targets.at(image);
        state_->renderer->record(state_->recorder.begin(), {scene, eyes, {}, seconds}, target);
        state_->recorder.submit();
    });
}

}  // namespace wend
