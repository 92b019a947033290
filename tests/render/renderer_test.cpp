#include <glm/gtc/matrix_transform.hpp>

#include "wend/scene/viewpoints.h"

#include "outdoors.h"

namespace wend {
namespace {

constexpr glm::ivec2 plate{96, 96};

struct Device : Validated {
    Instance instance{Instance::Use::pictures};
    Gpu gpu{instance};
};

Picture render(OffscreenPresenter& presenter, const Scene& scene, const View& view) {
    return presenter.render({scene, {&view, 1}}).front();
}

TEST_CASE("the validation layer is listening") {
    setenv("WEND_VALIDATE", "1", 1);
    const Instance instance(Instance::Use::pictures);
    const Gpu gpu(instance);
    const auto before = validation_messages().size();
    const Buffer buffer(gpu, 16, vk::BufferUsageFlagBits::eTransferDst, Buffer::Home::device);
    Recorder recorder(gpu);
    const Commands& commands = recorder.begin();

    // Two writes with no barrier between them.
    commands.fillBuffer(*buffer.handle, 0, 16, 1);
    commands.fillBuffer(*buffer.handle, 0, 16, 2);
    REQUIRE(validation_messages().size() == before + 1);
    CHECK_THAT(validation_messages().back(),
               says("WRITE-AFTER-WRITE") || says("WRITE_AFTER_WRITE"));
}

TEST_CASE_METHOD(Device, "a replaced mesh is replaced, and the old one is let go") {
    OffscreenPresenter presenter(gpu, plate, Quality::low);
    Scene scene{{plain(grey), box({0, 2, -3}, glm::vec3(1), red)}};
    const View view{.eye = {0, 2, 0}};
    CHECK(is_red(render(presenter, scene, view)[plate / 2]));

    const std::weak_ptr<const Mesh> old = scene.parts[1].mesh;
    scene.parts[1] = box({0, 2, -3}, glm::vec3(1), green);
    CHECK(is_green(render(presenter, scene, view)[plate / 2]));
    CHECK(old.expired());
}

TEST_CASE_METHOD(Device, "a shadow follows its wall and the sun from one frame to the next") {
    Scene scene{{plain(grey), box({0, 1, 0}, {1, 2, 1}, red)}};
    const View view = look_at({0, 4, 4}, {0, 0, 0}, {});
    OffscreenPresenter presenter(gpu, plate, Quality::low);
    const auto check_against_a_fresh_renderer = [&] {
        OffscreenPresenter fresh(gpu, plate, Quality::low);
        CHECK(differences(render(presenter, scene, view), render(fresh, scene, view)) == 0);
    };

    check_against_a_fresh_renderer();
    scene.parts[1].transform = glm::translate(glm::mat4(1), {-1, 0, 0});
    check_against_a_fresh_renderer();
    scene.sky = sky_of({.hour = 9});
    check_against_a_fresh_renderer();
    scene.parts.pop_back();
    check_against_a_fresh_renderer();
}

TEST_CASE_METHOD(Device, "more meshes than a driver has allocations for are all drawn") {
    Scene scene;
    for_each_place({96, 96}, [&](glm::ivec2 at) {
        const glm::vec2 centre = glm::vec2(at) - 47.5F;
        scene.parts.push_back(
            box({centre, -48}, {1, 1, 0.01F}, at.x % 2 == 0 ? red : green, MaterialId::guide));
    });
    OffscreenPresenter presenter(gpu, plate, Quality::low);
    const Picture picture = render(presenter, scene, {});
    int right = 0;
    for_each_place(plate, [&](glm::ivec2 at) {
        right += picture[at] == (at.x % 2 == 0 ? red : green) ? 1 : 0;
    });
    CHECK(right == 96 * 96);
}

TEST_CASE_METHOD(Device, "each eye of a stereo frame is the single view from the same place") {
    // The ground and both hedges run past the viewer, so their triangles cross the frustum's edges.
    // The last box is in the right eye's view alone.
    const Scene scene{{plain(untinted, MaterialId::gravel),
                       box({-1.5F, 1, 0}, {1, 2, 12}, untinted, MaterialId::hedge),
                       box({1.5F, 1, 0}, {1, 2, 12}, untinted, MaterialId::stone),
                       box({0, 1.4F, -0.8F}, glm::vec3(0.2F), red),
                       box({0.6F, 1.6F, -0.5F}, glm::vec3(0.05F), red)}};
    const std::array<View, 2> eyes{
        {{.eye = {-0.032F, 1.6F, 0}, .frustum = {-1.3F, 0.9F, -1.1F, 1}},
         {.eye = {0.032F, 1.6F, 0}, .frustum = {-0.9F, 1.3F, -1.1F, 1}}}};
    const Quality quality = GENERATE(Quality::low, Quality::medium);

    const auto pair = OffscreenPresenter(gpu, plate, quality, 2).render({scene, eyes});
    OffscreenPresenter single(gpu, plate, quality);
    CHECK(differences(pair[0], render(single, scene, eyes[0])) == 0);
    CHECK(differences(pair[1], render(single, scene, eyes[1])) == 0);
    CHECK(differences(pair[0], pair[1]) > 1000);
}

TEST_CASE_METHOD(Outdoors, "once all is compiled no frame waits, at any hour or quality") {
    staged = stage(example("mountain-park"));
    presenter.renderer().compile(*staged.scene->materials, Quality::low);
    const World& world = *staged.world;
    Scene scene = *staged.scene;
    for (const Marker& marker : world.project.all<Marker>()) {
        scene.sky = sky_of({.hour = marker.name == "Shore" ? 5.0F : 12.0F});
        picture_of(scene, view_of(world, body_at(world, marker), 0.0F, postcard));
        CHECK(presenter.figures().pipelines_compiled == 0);
    }
    const Scene plainer{{plain(grey), box({0, 2, -3}, glm::vec3(1), red)}};
    const Picture before = picture_of(plainer, {});
    presenter.set_quality(Quality::medium);
    CHECK(picture_of(plainer, {}) == OffscreenPresenter(gpu, postcard, Quality::medium)
                                         .render({plainer, std::array{View{}}})
                                         .front());
    CHECK(presenter.figures().pipelines_compiled > 0);
    presenter.set_quality(Quality::low);
    CHECK(picture_of(plainer, {}) == before);
    CHECK(presenter.figures().pipelines_compiled == 0);
}

TEST_CASE_METHOD(
    Device, "a frame is recorded while the one before is in flight, and spoils nothing of it") {
    const ImageShape shape{vk::Format::eR8G8B8A8Srgb, plate};
    const Image image(
        gpu, shape,
        vk::ImageUsageFlagBits::eColorAttachment | vk::ImageUsageFlagBits::eTransferSrc);
    constexpr std::size_t frames = 6;
    const Buffer middles(gpu, frames * sizeof(Colour), vk::BufferUsageFlagBits::eTransferDst,
                         Buffer::Home::host);
    Renderer renderer(gpu, shape.format, 1);
    Recorder recorder(gpu);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        // Each has its own mesh, sky, place and quality, which are gone before it is drawn.
        const glm::vec3 eye(10 * frame, 0, 0);
        const Scene scene{{box(eye - glm::vec3(0, 0, 3), glm::vec3(1), frame % 3 == 0 ? red : green,
                               MaterialId::guide)},
                          sky_of({})};
        Commands& commands = recorder.begin();
        renderer.record(commands, {scene, std::array{View{eye}}},
                        frame % 2 == 0 ? Quality::low : Quality::medium,
                        {*image.handle, *image.view, plate});
        barrier(commands, *image.handle, use::colour_target, use::copy_source);
        commands.copyImageToBuffer(
            *image.handle, use::copy_source.layout, *middles.handle,
            vk::BufferImageCopy{.bufferOffset = frame * sizeof(Colour),
                                .imageSubresource = {vk::ImageAspectFlagBits::eColor, 0, 0, 1},
                                .imageOffset = {plate.x / 2, plate.y / 2, 0},
                                .imageExtent = {1, 1, 1}});
        barrier(commands, *image.handle, use::copy_source, use::colour_target);
        barrier(commands, use::copy_target, use::host_reading);
        recorder.submit();
    }
    recorder.wait();
    for (std::size_t frame = 0; frame < frames; ++frame) {
        CHECK(std::to_integer<int>(middles.bytes[frame * sizeof(Colour)]) ==
              (frame % 3 == 0 ? red : green).r);
    }
    CHECK(renderer.recent_milliseconds().value_or(0.0) > 0.0);
}

TEST_CASE_METHOD(Device, "nothing is drawn where one eye's lens hides it") {
    Mesh mask;
    mask.add_face({{.position = {0, 0, 1}}, {.position = {2, 0, 1}}, {.position = {0, 2, 1}}});
    const Scene scene{{box({0, 0, -3}, {20, 20, 1}, red, MaterialId::guide)}};
    const View eye{.frustum = {-0.5F, 1.5F, -1, 1}};
    const auto pair =
        OffscreenPresenter(gpu, plate, Quality::low, 2)
            .render(
                {scene, std::array{eye, eye}, {.hidden_area = std::make_shared<const Mesh>(mask)}});
    CHECK(count_of(pair[0], is_red) == plate.x * plate.y);
    CHECK(pixel_of(pair[1], eye, {0.3F, 0.3F, -1}) == Colour{});
    CHECK(is_red(pixel_of(pair[1], eye, {0.3F, -0.1F, -1})));
    CHECK(is_red(pixel_of(pair[1], eye, {-0.1F, 0.3F, -1})));
}

TEST_CASE_METHOD(Device, "a frame tells the time of its passes, and what it drew") {
    OffscreenPresenter presenter(gpu, plate, Quality::low);
    Scene scene{{plain(grey)}};
    const View view{.eye = {0, 2, 0}};
    render(presenter, scene, view);
    const FrameFigures bare = presenter.figures();
    scene.parts.push_back(box({0, 2, -3}, glm::vec3(1), red));
    render(presenter, scene, view);
    const FrameFigures boxed = presenter.figures();

    CHECK(boxed.draws == bare.draws + 1);
    CHECK(boxed.triangles == bare.triangles + scene.parts.back().mesh->indices.size() / 3);
    REQUIRE(boxed.milliseconds);
    CHECK(boxed.milliseconds->back() > 0.0);
    CHECK(boxed.fragments.value_or(0) >= std::uint64_t{plate.x} * plate.y);
}

}  // namespace
}  // namespace wend
