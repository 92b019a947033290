#include "road_meshes.h"
#include "support/catch.h"

namespace wend {
namespace {

Roadway straight_lane(glm::vec2 from, glm::vec2 heading, int metres) {
    Roadway way{.section = {5.0F}, .pitch = 0.5F};
    for (int i = 0; i <= 2 * metres; ++i) {
        const glm::vec2 at = from + heading * way.pitch * static_cast<float>(i);
        way.stations.push_back({{at.x, 0.0, at.y}, heading, 0.0F, 0.0F});
    }
    return way;
}

}  // namespace

TEST_CASE("a fork's corners are rounded, and the far side of the through road is left alone") {
    const glm::vec2 fork(50, 50);
    const float degrees = GENERATE(52.0F, 70.0F, 90.0F, 128.0F);
    CAPTURE(degrees);
    const glm::vec2 branch = direction_at(degrees / 360.0F);
    Roadworks works{.ground = {Grid<float>({101, 101}, 0.0F), 1.0F}};
    works.network.add(straight_lane({10, 50}, {1, 0}, 80));
    works.network.add(straight_lane(fork, branch, 30));

    float widest_flare = 0.0F;
    float nearest_far_verge = 10.0F;
    for (const Part& part : mesh_roads(works)) {
        for (const Vertex& vertex : part.mesh->vertices) {
            const glm::vec2 at = glm::vec2(vertex.position.x, vertex.position.z) - fork;
            if (part.material == Material::asphalt) {
                REQUIRE(at.y > -2.51F);
                widest_flare = std::max(
                    widest_flare, std::min(std::abs(at.y), std::abs(cross(branch, at))) - 2.5F);
            } else if (at.y < -2.5F) {
                nearest_far_verge = std::min(nearest_far_verge, std::abs(at.x));
            }
        }
    }
    CHECK(widest_flare > 0.1F);
    CHECK(widest_flare < 0.8F);
    CHECK(nearest_far_verge < 1.0F);
}

TEST_CASE("paving rides over a hump that could not be levelled") {
    Roadworks works{.ground = {Grid<float>({51, 51}, -0.03F), 2.0F}};
    works.ground.heights[{25, 25}] = 0.15F;
    works.network.add(straight_lane({10.25F, 50.6F}, {1, 0}, 80));

    // The hump's top is in the middle of a quad, all of whose corners must clear it.
    int corners = 0;
    for (const Part& part : mesh_roads(works)) {
        for (const Vertex& vertex : part.mesh->vertices) {
            if (part.material == Material::asphalt && std::abs(vertex.position.x - 50.0F) < 0.3F &&
                std::abs(vertex.position.z - 50.0F) < 0.7F) {
                CHECK(vertex.position.y > 0.15F);
                ++corners;
            }
        }
    }
    CHECK(corners >= 4);
}

}  // namespace wend
