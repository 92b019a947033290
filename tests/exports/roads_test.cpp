#include <nlohmann/json.hpp>

#include "wend/base/random.h"
#include "wend/exports/features.h"
#include "wend/exports/heightmap.h"

#include "support/catch.h"

namespace wend {
namespace {

/// The worst of each measure along one exported road.
struct Measures {
    double step = 0.0;
    double grade = 0.0;
    double curvature = 0.0;
    double curvature_jump = 0.0;
    double off_the_ground = 0.0;
    double cut = 0.0;
};

Measures measured(const nlohmann::json& road, const Heightfield& ground,
                  const Heightfield& untouched) {
    std::vector<glm::dvec3> points;
    for (const auto& point : road["points"]) {
        points.emplace_back(point[0], point[1], point[2]);
    }
    const auto chord = [&](std::size_t a, std::size_t b) {
        return glm::dvec2(points[b].x - points[a].x, points[b].z - points[a].z);
    };
    const auto worsen = [](double& worst, double value) {
        worst = std::max(worst, std::abs(value));
    };
    Measures worst;
    double last_curvature = 0.0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (road["kinds"][i] == "surface") {
            worsen(worst.off_the_ground,
                   points[i].y - bilinear(ground.heights,
                                          glm::vec2(points[i].x, points[i].z) / ground.spacing));
            worsen(worst.cut, points[i].y - untouched.height_at({points[i].x, points[i].z}));
        }
        if (i >= 1) {
            worsen(worst.step, glm::distance(points[i - 1], points[i]));
            worsen(worst.grade, (points[i].y - points[i - 1].y) / glm::length(chord(i - 1, i)));
        }
        if (i >= 2) {
            // Of the circle through three points.
            const glm::dvec2 a = chord(i - 2, i - 1);
            const glm::dvec2 b = chord(i - 1, i);
            const double curvature = 2.0 * (a.x * b.y - a.y * b.x) /
                                     (glm::length(a) * glm::length(b) * glm::length(a + b));
            worsen(worst.curvature, curvature);
            worsen(worst.curvature_jump, curvature - std::exchange(last_curvature, curvature));
        }
    }
    return worst;
}

}  // namespace

TEST_CASE("on 50 landscapes the exported road keeps its limits, and lies on the exported ground") {
    int built = 0;
    for (std::uint64_t seed = 1; built < 50; ++seed) {
        CAPTURE(seed);
        REQUIRE(seed <= 56);  // Few may have no road at all.
        constexpr std::array forms{Landform::valley, Landform::hills, Landform::island};
        constexpr std::array kinds{RoadPreset::lane, RoadPreset::footpath, RoadPreset::lane,
                                   RoadPreset::highway};
        Random random(seed);
        Project project{preset(forms.at(seed % forms.size()), seed, 768.0F)};
        project.landscape.relief.resolution = seed % 5 == 0 ? 129 : 257;
        project = with_added(
            project, Spring{.shape = {{random.between(250, 500), random.between(250, 500)}}});
        const World untouched = build_world(project);

        // Ends that a surveyor would accept: dry, not on a cliff, and not too far above each other.
        Road::Shape shape = road_of(kinds.at(seed % kinds.size()));
        const auto dry_place = [&] {
            for (;;) {
                const glm::vec2 at(random.between(40, 728), random.between(40, 728));
                const auto is_wet = [&](glm::vec2 way) {
                    return untouched.water().depth_at(untouched.ground(), at + way) > 0.0F;
                };
                bool is_good =
                    glm::length(untouched.ground().slope_at(untouched.ground().sample_at(at))) <
                    0.4F;
                for_each_place(glm::ivec2(-12), glm::ivec2(13),
                               [&](glm::ivec2 way) { is_good = is_good && !is_wet(2 * way); });
                if (is_good) {
                    return at;
                }
            }
        };
        const auto suit = [&](glm::vec2 a, glm::vec2 b) {
            const float climb =
                std::abs(untouched.ground().height_at(a) - untouched.ground().height_at(b));
            return glm::distance(a, b) > 250.0F &&
                   climb < 1.5F * glm::distance(a, b) * shape.max_grade / 100.0F;
        };
        while (shape.stops.empty() || !suit(shape.stops[0], shape.stops[1])) {
            shape.stops = {dry_place(), dry_place()};
        }

        const World world = build_world(with_added(project, Road{.shape = shape}), &untouched);
        const auto roads = nlohmann::json::parse(features_json(world).toStdString())["roads"];
        CHECK(roads.size() + world.problems.size() == 1);
        for (const auto& road : roads) {
            const Measures worst = measured(road, heightmap_of(world), untouched.ground());
            CHECK(worst.step <= 1.0);
            CHECK(worst.grade <= shape.max_grade / 100.0);
            CHECK(worst.curvature <= 1.0 / shape.min_radius);
            CHECK(worst.curvature_jump <= 0.3 / shape.min_radius);
            CHECK(worst.off_the_ground <= 0.15);
            CHECK(worst.cut <= shape.max_cut);
            ++built;
        }
    }
}

}  // namespace wend
