// These run inside tests/support/headset, against Monado and its simulated headset.

#include "openxr/session.h"

#include "render/studio.h"

namespace wend {
namespace {

TEST_CASE("OpenXR's validation layer is listening") {
    setenv("WEND_VALIDATE", "1", 1);
    const Runtime runtime;
    const auto before = validation_messages().size();
    XrInstanceProperties mislabelled{.type = XR_TYPE_VIEW};
    xrGetInstanceProperties(runtime.instance(), &mislabelled);
    CHECK(validation_messages().size() > before);
}

TEST_CASE_METHOD(Validated, "a session that the runtime winds up is over, and is no failure") {
    const Runtime runtime;
    const StereoPresenter presenter(runtime.vulkan_maker(), Quality::low);
    Session session(runtime, presenter.handles());
    REQUIRE(session.poll() == Session::Phase::running);

    // Sets off the same states as the Quit in a runtime's menu, which Monado does not have.
    session.end_frame(session.begin_frame(), nullptr);
    REQUIRE(xrRequestExitSession(session.handle()) == XR_SUCCESS);
    for (int frame = 0; frame < 10 && session.poll() == Session::Phase::running; ++frame) {
        session.end_frame(session.begin_frame(), nullptr);
    }
    CHECK(session.poll() == Session::Phase::over);
}

}  // namespace
}  // namespace wend
