// Times a short flight or walk from each viewpoint and marker of some projects, and counts what
// is drawn.

#include <fmt/format.h>

#include "wend/files/project_file.h"
#include "wend/scene/staging.h"
#include "wend/scene/viewpoints.h"

#include "bench.h"
#include "presenters/offscreen_presenter.h"

namespace wend {

namespace {

void report_walk(OffscreenPresenter& presenter, const Scene& scene, const std::string& name,
                 View view, int eye_count) {
    constexpr int frames = 8;
    constexpr float stride = 0.5F;  // Metres a frame: a walk, at four frames a second.
    const auto draw = [&](int frame) {
        std::vector eyes(eye_count, view);
        eyes.back().eye += view.orientation * glm::vec3(eye_count == 2 ? 0.064F : 0.0F, 0.0F, 0.0F);
        std::ignore = presenter.render({scene, eyes, {}, 0.25F * static_cast<float>(frame)});
        view.eye += stride * view.ray({0.5F, 0.5F});
    };
    draw(0);  // It compiles shaders and uploads meshes.
    std::array<double, pass_names.size()> means{};
    const double seconds = seconds_for([&] {
        for (int frame = 1; frame <= frames; ++frame) {
            draw(frame);
            if (const auto passes = presenter.figures().milliseconds) {
                std::ranges::transform(means, *passes, means.begin(), [&](double sum, double pass) {
                    return sum + pass / frames;
                });
            }
        }
    });
    const FrameFigures last = presenter.figures();
    fmt::print("{:12}{:10.1f}{:12.2f}{:10}{:10}{:11}\n", name, frames / seconds,
               fmt::join(means, ""), last.draws, last.triangles, last.fragments.value_or(0));
}

}  // namespace

void bench_frames(Words words) {
    if (words.size() < 4) {
        throw bad_input("Give a quality, a size, the number of eyes, and then projects.");
    }
    Quality quality = Quality::low;
    glm::ivec2 size(0);
    int eye_count = 1;
    take_words(words.first(3), {{"quality", "", ChoiceField{&quality, quality_names}},
                                {"size", "", CountPairField{&size, 1, 16384}},
                                {"eyes", "", CountField{&eye_count, 1, 2}}});
    const Instance instance(Instance::Use::pictures);
    const Gpu gpu(instance);
    OffscreenPresenter presenter(gpu, size, quality, eye_count);
    fmt::print("{}, {} x {}\n", gpu.physical.getProperties().deviceName.data(), size.x, size.y);

    for (const char* const path : words.subspan(3)) {
        const Staged staged = stage(open_project(path));
        const World& world = *staged.world;
        std::vector<std::pair<std::string, View>> views;
        for (const Viewpoint viewpoint :
             {Viewpoint::overview, Viewpoint::entrance, Viewpoint::inside}) {
            views.emplace_back(viewpoint_names.at(static_cast<std::size_t>(viewpoint)),
                               view_from(world, viewpoint, size));
        }
        for (const Marker& marker : world.project.all<Marker>()) {
            views.emplace_back(marker.name, view_of(world, body_at(world, marker), 0.0F, size));
        }
        fmt::print("{}, with passes in ms\n{:12}{:>10}{:>12}{:>10}{:>10}{:>11}\n", path, "",
                   "a second", fmt::join(pass_names, ""), "draws", "triangles", "fragments");
        for (const auto& [name, view] : views) {
            report_walk(presenter, *staged.scene, name, view, eye_count);
        }
    }
}

}  // namespace wend
