#include "wend/scene/road_meshes.h"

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
            if (part.material == MaterialId::asphalt) {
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
            if (part.material == MaterialId::asphalt &&
                std::abs(vertex.position.x - 50.0F) < 0.3F &&
                std::abs(vertex.position.z - 50.0F) < 0.7F) {
                CHECK(vertex.position.y > 0.15F);
                ++corners;
            }
        }
    }
    CHECK(corners >= 4);
}

TEST_CASE("no ground shows through the round end of a road, or the doorstep beyond") {
    const int hump = GENERATE(24, 25, 26, 27);
    CAPTURE(hump);
    Roadworks works{.ground = {Grid<float>({51, 51}, -0.03F), 2.0F}};
    works.ground.heights[{hump, 25}] = 0.3F;
    Roadway lane = straight_lane({8.7F, 50.6F}, {1, 0}, 40);
    lane.thresholds[1] = {55.0F, 50.6F};
    works.network.add(lane);

    float farthest = 0.0F;
    for (const Part& part : mesh_roads(works)) {
        const Mesh& mesh = *part.mesh;
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const auto corner = [&](std::size_t next) {
                return mesh.vertices[mesh.indices[i / 3 * 3 + (i + next) % 3]].position;
            };
            const glm::vec3 inside = 0.5F * corner(0) + 0.3F * corner(1) + 0.2F * corner(2);
            // A verge's foot is meant to be in the ground.
            if (part.material == MaterialId::asphalt || inside.x > 51.7F) {
                REQUIRE(inside.y > works.ground.height_at({inside.x, inside.z}));
                farthest = std::max(farthest, inside.x);
            }
        }
    }
    CHECK(farthest > 55.0F);
}

}  // namespace wend
