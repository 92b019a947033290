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

RoadBuilder::RoadBuilder(const Countryside& countryside)
    : works_{.ground = countryside.ground},
      so_far_{works_.ground, countryside.water, countryside.forest, countryside.plots},
      earthworks_(
          std::make_unique<Earthworks>(works_.ground, countryside.water, countryside.plots)) {}

RoadBuilder::~RoadBuilder() = default;

LaidRoad RoadBuilder::route(const Road& road, const Task& task) const {
    LaidRoad laid{road.shape, road.course};
    const auto fingerprint_for = [&](const std::vector<Roadway>& ways) {
        return fingerprint_of(ways, road.shape, so_far_, works_.network);
    };
    if (road.course && road.course->fingerprint == fingerprint_for(*road.course->ways)) {
        laid.course = road.course;
    } else if (auto found =
                   find_course_in_parts(so_far_, works_.network, *earthworks_, road.shape, task);
               std::holds_alternative<Refusal>(found)) {
        laid.refusal = std::get<Refusal>(std::move(found));
    } else {
        auto ways = std::make_shared<const Roadways>(std::get<Roadways>(std::move(found)));
        laid.course = {fingerprint_for(*ways), ways};
    }
    return laid;
}

void RoadBuilder::build(LaidRoad road) {
    const std::span ways = road.course ? std::span(*road.course->ways) : std::span<const Roadway>();
    road.first_way = works_.network.ways().size();
    road.way_count = ways.size();
    for (const Roadway& way : ways) {
        earthworks_->build(way, road.shape.shoulder);
        works_.network.add(way);
    }
    works_.roads.push_back(std::move(road));
}

Roadworks RoadBuilder::finish() && {
    place_piers(works_, so_far_.water);
    return std::move(works_);
}

Roadworks lay_roads(const Countryside& countryside, std::span<const Road> roads,
                    const Roadworks* before, const Task& task) {
    RoadBuilder builder(countryside);
    for (std::size_t i = 0; i < roads.size(); ++i) {
        task.report("roads", static_cast<float>(i) / static_cast<float>(roads.size()));
        if (before && (i == before->roads.size() || !before->roads[i].answers(roads[i]))) {
            before = nullptr;
        }
        LaidRoad laid = before ? before->roads[i] : builder.route(roads[i], task);
        laid.given = roads[i].course;
        builder.build(std::move(laid));
    }
    return std::move(builder).finish();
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
