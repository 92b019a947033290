// Times a road across each of several landscapes: routing, fitting and earthworks.

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/world/world.h"

#include "bench.h"

namespace wend {

void bench_roads(Words words) {
    int count = 9;
    RoadPreset kind = RoadPreset::lane;
    int resolution = 1025;
    int threads = 2;
    take_words(words, {{"landscapes", "", CountField{&count, 1, 1000}},
                       {"preset", "", ChoiceField{&kind, road_preset_names}},
                       {"resolution", "", CountField{&resolution, 33, max_samples_a_side}},
                       {"threads", "", CountField{&threads, 1, 64}}});
    limit_threads(threads);
    std::vector<double> times;
    for (int seed = 1; seed <= count; ++seed) {
        constexpr std::array forms{Landform::valley, Landform::hills, Landform::island};
        const Landform form = forms.at(seed % forms.size());
        Project project{preset(form, seed)};
        project.landscape.relief.resolution = resolution;
        project = with_added(project, Spring{.shape = {{560.0F, 380.0F}, 4.0F}});
        const World world = build_world(project);

        // From corner to corner, or from shore to shore.
        Polyline stops{{60.0F, 90.0F}, {960.0F, 930.0F}};
        for (glm::vec2& stop : stops) {
            while (world.water().sea_level && world.ground().height_at(stop) < 4.0F) {
                stop += 0.02F * (world.ground().bounds().centre() - stop);
            }
        }
        Roadworks works;
        times.push_back(seconds_for([&] {
            works = lay_roads({world.ground(), world.water(), world.land->forest, {}},
                              std::array{Road{.shape = road_of(kind, stops)}});
        }));
        const LaidRoad& road = works.roads.front();
        fmt::print("{:7} {:3}  {:.3f} s  {}\n", landform_names.at(static_cast<std::size_t>(form)),
                   seed, times.back(),
                   road.refusal ? road.refusal->reason
                                : summary_of({.laid = &road, .ways = works.ways_of(road)}));
    }
    std::ranges::sort(times);
    fmt::print("median {:.3f} s, slowest {:.3f} s\n", times[times.size() / 2], times.back());
}

}  // namespace wend
