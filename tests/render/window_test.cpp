#include <atomic>
#include <chrono>
#include <thread>

#include <dlfcn.h>
#include <xcb/xcb.h>

#include "wend/render/window_presenter.h"

#include "studio.h"

// It needs both XCB and Vulkan's core before it.
#include <vulkan/vulkan_xcb.h>

namespace wend {
namespace {

template <typename Reply>
auto owned(Reply* reply) {
    REQUIRE(reply);
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

template <typename Condition>
bool eventually(const Condition& holds) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!holds() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(5ms);
    }
    return holds();
}

/// A real window on the X display, with a presenter attached.
struct Window : Validated {
    Window() {
        REQUIRE(xcb_connection_has_error(display) == 0);
        const xcb_screen_t* screen = xcb_setup_roots_iterator(xcb_get_setup(display)).data;
        xcb_create_window(display, XCB_COPY_FROM_PARENT, id, screen->root, 0, 0, 64, 64, 0,
                          XCB_WINDOW_CLASS_INPUT_OUTPUT, screen->root_visual, 0, nullptr);
        xcb_map_window(display, id);
        const VkXcbSurfaceCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_XCB_SURFACE_CREATE_INFO_KHR,
                                             .connection = display,
                                             .window = id};
        REQUIRE(vulkan<PFN_vkCreateXcbSurfaceKHR>("vkCreateXcbSurfaceKHR")(
                    presenter.instance(), &info, nullptr, &surface) == VK_SUCCESS);
        presenter.attach(surface);
    }

    ~Window() {
        presenter.detach();
        vulkan<PFN_vkDestroySurfaceKHR>("vkDestroySurfaceKHR")(presenter.instance(), surface,
                                                               nullptr);
        xcb_disconnect(display);
    }

    template <typename Function>
    Function vulkan(const char* name) const {
        return reinterpret_cast<Function>(dlsym(dlopen("libvulkan.so.1", RTLD_NOW), name));
    }

    void fill(Colour colour, glm::ivec2 size = {64, 64}) {
        const Scene scene{{box({0, 0, -2}, {20, 20, 1}, colour, MaterialId::guide)}};
        presenter.show(std::make_shared<const Scene>(scene), {}, {}, size);
    }

    [[nodiscard]] bool comes_to_show(Colour colour, std::int16_t x = 32) const {
        return eventually([&] {
            const auto request =
                xcb_get_image(display, XCB_IMAGE_FORMAT_Z_PIXMAP, id, x, 32, 1, 1, ~0U);
            const auto image = owned(xcb_get_image_reply(display, request, nullptr));
            const std::uint8_t* bgr = xcb_get_image_data(image.get());
            return Colour{bgr[2], bgr[1], bgr[0]} == colour;
        });
    }

    xcb_connection_t* display = xcb_connect(nullptr, nullptr);
    xcb_window_t id = xcb_generate_id(display);
    std::atomic<int> failures = 0;
    WindowPresenter presenter{[this](const Failure&) { ++failures; }};
    VkSurfaceKHR surface = VK_NULL_HANDLE;
};

TEST_CASE_METHOD(Window, "a window shows the newest request, and skips those that it overtook") {
    presenter.detach();
    fill(red);
    fill(green);
    presenter.attach(surface);

    CHECK(comes_to_show(green));
    REQUIRE(eventually([&] { return presenter.idle(); }));
    CHECK(presenter.frames_presented() == 1);
    CHECK(failures == 0);
}

TEST_CASE_METHOD(Window, "a window is filled after it grows") {
    fill(red);
    REQUIRE(comes_to_show(red));

    const std::uint32_t width = 200;
    xcb_configure_window(display, id, XCB_CONFIG_WINDOW_WIDTH, &width);
    fill(green, {width, 64});
    CHECK(comes_to_show(green, 190));
    CHECK(failures == 0);
}

TEST_CASE_METHOD(Window, "a window that has vanished is reported") {
    fill(red);
    REQUIRE(eventually([&] { return presenter.idle(); }));
    xcb_destroy_window(display, id);
    fill(green);
    CHECK(eventually([&] { return failures == 1; }));
}

}  // namespace
}  // namespace wend
