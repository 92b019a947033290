#include "wend/render/window_presenter.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "presenters/swapchain.h"

namespace wend {
namespace {

struct Request {
    std::shared_ptr<const Scene> scene;
    View view;
    Guides guides;
    glm::ivec2 size;
    float seconds;
    std::optional<Quality> quality;
};

/// Holds the newest request, between the thread that asks and the thread that draws.
class Mailbox {
public:
    void post(Request request) {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(request);
        posted_.notify_one();
    }

    /// Marks the last request as done, and waits for the next. Nothing, once asked to stop.
    std::optional<Request> next(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        drawing_ = false;
        posted_.wait(lock, stop, [&] { return waiting_.has_value(); });
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        drawing_ = true;
        return std::exchange(waiting_, std::nullopt);
    }

    /// Whether `pause` goes by with no new request.
    bool stays_empty(std::chrono::milliseconds pause, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        return !posted_.wait_for(lock, stop, pause, [&] { return waiting_.has_value(); });
    }

    void abandon() {
        const std::scoped_lock lock(mutex_);
        drawing_ = false;
    }

    [[nodiscard]] bool idle() const {
        const std::scoped_lock lock(mutex_);
        return !drawing_ && !waiting_;
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable_any posted_;
    std::optional<Request> waiting_;
    bool drawing_ = false;
};

/// All that belongs to one surface. It lives on the drawing thread.
class SurfaceRenderer {
public:
    SurfaceRenderer(const Instance& instance, vk::SurfaceKHR surface,
                    WindowPresenter::FrameHandler on_frame)
        : on_frame_(std::move(on_frame)),
          gpu_(instance, surface),
          swapchain_(gpu_, surface),
          renderer_(gpu_, swapchain_.format(), 1),
          recorder_(gpu_) {}

    [[nodiscard]] Quality usual_quality() const { return gpu_.usual_quality(); }

    /// Returns false if the window has no pixels, or `stop` came first.
    bool present(const Request& request, Quality quality, const std::stop_token& stop) {
        while (!stop.stop_requested() && swapchain_.fit(request.size)) {
            if (const auto frame = swapchain_.acquire(); frame && draw(request, quality, *frame)) {
                return true;
            }
        }
        return false;
    }

private:
    bool draw(const Request& request, Quality quality, const Swapchain::Frame& frame) {
        Commands& commands = recorder_.begin();
        renderer_.record(commands,
                         {*request.scene, {&request.view, 1}, request.guides, request.seconds},
                         quality, frame.target);
        barrier(commands, frame.target.image, use::colour_target, use::presenting);
        recorder_.submit(frame.ready, frame.drawn);
        const bool presented = swapchain_.present(frame);

        // Waiting now, and not before the next frame, lets that one be of the newest request.
        recorder_.wait();
        if (on_frame_) {
            on_frame_(renderer_.figures());
        }
        return presented;
    }

    WindowPresenter::FrameHandler on_frame_;
    Gpu gpu_;
    Swapchain swapchain_;
    Renderer renderer_;
    Recorder recorder_;
};

}  // namespace

struct WindowPresenter::State {
    State(FailureHandler failing, FrameHandler drawn)
        : on_failure(std::move(failing)), on_frame(std::move(drawn)) {}

    void serve(vk::SurfaceKHR surface, const std::stop_token& stop) {
        try {
            with_failures([&] {
                SurfaceRenderer drawer(instance, surface, on_frame);
                while (const auto request = mailbox.next(stop)) {
                    // Software is far too slow at medium, so it goes on to that only once the view
                    // has come to rest.
                    constexpr std::chrono::milliseconds rest(400);
                    const Quality first = request->quality.value_or(drawer.usual_quality());
                    frames += drawer.present(*request, first, stop) ? 1 : 0;
                    if (!request->quality && first == Quality::low &&
                        mailbox.stays_empty(rest, stop)) {
                        drawer.present(*request, Quality::medium, stop);
                    }
                }
            });
        } catch (const Failure& failure) {
            on_failure(failure);
        } catch (const std::bad_alloc&) {
            on_failure(system_failure("The 3D view ran out of memory. Close other programs."));
        }
        mailbox.abandon();
    }

    FailureHandler on_failure;
    FrameHandler on_frame;
    Instance instance{Instance::Use::windows};
    Mailbox mailbox;
    std::atomic<std::uint64_t> frames = 0;
    std::jthread thread;
};

WindowPresenter::WindowPresenter(FailureHandler on_failure, FrameHandler on_frame)
    : state_(with_failures(
          [&] { return std::make_unique<State>(std::move(on_failure), std::move(on_frame)); })) {}

WindowPresenter::~WindowPresenter() = default;

VkInstance WindowPresenter::instance() const {
    return *state_->instance.handle;
}

void WindowPresenter::attach(VkSurfaceKHR surface) {
    detach();
    state_->thread = std::jthread(
        [&state = *state_, surface](const std::stop_token& stop) { state.serve(surface, stop); });
}

void WindowPresenter::detach() {
    state_->thread = {};
}

void WindowPresenter::show(std::shared_ptr<const Scene> scene, const View& view,
                           const Guides& guides, glm::ivec2 size, float seconds,
                           std::optional<Quality> quality) {
    state_->mailbox.post({std::move(scene), view, guides, size, seconds, quality});
}

std::uint64_t WindowPresenter::frames_presented() const {
    return state_->frames;
}

bool WindowPresenter::idle() const {
    return state_->mailbox.idle();
}

}  // namespace wend
