#include "wend/roads/roadworks.h"

#include <cmath>

#include "course_parts.h"
#include "earthworks/earthworks.h"
#include "fingerprint.h"
#include "piers.h"

namespace wend {

float berth_of(const Plot& plot, const CrossSection& section, float spacing) {
    // The squares under a maze are never moved. Where they slope, the paving can be levelled only
    // if it shares no corner with them, and there must be room for a bank that can be walked.
    constexpr float room_for_a_bank = 5.5F;
    return plot.footing == Footing::drape
               ? section.half() + std::max(2.0F * square_diagonal * spacing, room_for_a_bank)
               : section.clear_half() + 0.3F;
}

Roadworks lay_roads(const Countryside& countryside, std::span<const Road> roads,
                    const Roadworks* before, const Task& task) {
    Roadworks works{.ground = countryside.ground};
    const Countryside so_far{works.ground, countryside.water, countryside.forest,
                             countryside.plots};
    Earthworks earthworks(works.ground, countryside.water, countryside.plots);
    for (std::size_t i = 0; i < roads.size(); ++i) {
        task.report("roads", static_cast<float>(i) / static_cast<float>(roads.size()));
        const Road& road = roads[i];
        if (before && (i == before->roads.size() || !before->roads[i].answers(road))) {
            before = nullptr;
        }
        LaidRoad laid{road.shape, road.course, works.network.ways().size()};
        const auto fingerprint_for = [&](const std::vector<Roadway>& ways) {
            return fingerprint_of(ways, road.shape, so_far, works.network);
        };
        if (before) {
            laid.refusal = before->roads[i].refusal;
            laid.course = before->roads[i].course;
        } else if (road.course && road.course->fingerprint == fingerprint_for(*road.course->ways)) {
            laid.course = road.course;
        } else if (auto found =
                       find_course_in_parts(so_far, works.network, earthworks, road.shape, task);
                   std::holds_alternative<Refusal>(found)) {
            laid.refusal = std::get<Refusal>(std::move(found));
        } else {
            auto ways = std::make_shared<const Roadways>(std::get<Roadways>(std::move(found)));
            laid.course = {fingerprint_for(*ways), ways};
        }
        for (const Roadway& way :
             laid.course ? std::span(*laid.course->ways) : std::span<const Roadway>()) {
            earthworks.build(way, road.shape.shoulder);
            works.network.add(way);
            ++laid.way_count;
        }
        works.roads.push_back(std::move(laid));
    }
    place_piers(works, countryside.water);
    return works;
}

void clear_forest(GreyPicture& forest, const Roadworks& works) {
    constexpr float thinning = 4.0F;  // Metres from no trees to all of them.
    constexpr float tallest_tree = 22.0F;
    const Heightfield& ground = works.ground;
    for (const Roadway& way : works.network.ways()) {
        const float bare = way.section.level_half(ground.spacing);
        for (const Station& station : way.stations) {
            const glm::vec2 point = station.on_map();
            const auto [first, end] =
                ground.samples_in(Bounds{point, point}.grown(bare + thinning));
            for_each_place(first, end, [&](glm::ivec2 sample) {
                const float lift = station.height() - ground.heights[sample];
                if (station.structure == Structure::tunnel ? -lift < way.section.headroom() + 3.0F
                                                           : lift < tallest_tree) {
                    const float left = glm::smoothstep(
                        bare, bare + thinning, glm::distance(ground.point_of(sample), point));
                    forest[sample] =
                        std::min(forest[sample], static_cast<std::uint8_t>(255.0F * left));
                }
            });
        }
    }
}

}  // namespace wend
