// Times a short flight or walk from each viewpoint and marker of some projects, and counts what
// is drawn.

#include "wend/files/project_file.h"
#include "wend/scene/staging.h"
#include "wend/scene/viewpoints.h"

#include "bench.h"
#include "darkroom.h"

namespace wend {

void run_bench(std::span<char*> words) {
    constexpr glm::ivec2 size{960, 540};
    constexpr int frames = 8;
    constexpr float stride = 0.5F;  // Metres a frame: a walk, at four frames a second.
    if (words.size() < 2) {
        throw bad_input("Give a quality, and then projects.");
    }
    Quality quality = Quality::low;
    take_words(words.first(1), {{"quality", "", ChoiceField{&quality, quality_names}}});
    const Instance instance(Instance::Use::pictures);
    const Gpu gpu(instance);
    Darkroom darkroom(gpu, size, quality);
    fmt::print("{}, {} x {}\n", gpu.physical.getProperties().deviceName.data(), size.x, size.y);

    for (const char* const path : words.subspan(1)) {
        const Staged staged = stage(open_project(path));
        const World& world = *staged.world;
        std::vector<std::pair<std::string, View>> views;
        for (const Viewpoint viewpoint :
             {Viewpoint::overview, Viewpoint::entrance, Viewpoint::inside}) {
            views.emplace_back(viewpoint_names.at(static_cast<std::size_t>(viewpoint)),
                               view_from(world, viewpoint, size));
        }
        for (const Marker& marker : world.markers) {
            views.emplace_back(marker.name, view_of(world, body_at(world, marker), 0.0F, size));
        }
        fmt::print("{}\n", path);
        for (auto& [name, view] : views) {
            const auto draw = [&, &eye = view](int frame) {
                std::ignore = darkroom.develop(
                    {*staged.scene, {&eye, 1}, {}, 0.25F * static_cast<float>(frame)});
                eye.eye += stride * eye.ray({0.5F, 0.5F});
            };
            draw(0);  // It compiles shaders and uploads meshes.
            const Renderer::Tally tally = darkroom.tally();
            const double seconds = seconds_for([&] {
                for (int frame = 1; frame <= frames; ++frame) {
                    draw(frame);
                }
            });
            fmt::print("  {:12} {:6.1f} frames a second {:4} draws {:8} triangles\n", name,
                       frames / seconds, tally.draws, tally.triangles);
        }
    }
}

}  // namespace wend
