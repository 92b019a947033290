#include "wend/base/random.h"

#include "lists/occlusion_horizon.h"
#include "outdoors.h"

namespace wend {
namespace {

/// Whether the ground or a wall is in the way, by walking the line in small steps.
bool is_blocked(const World& world, glm::vec3 from, glm::vec3 to) {
    const float length = glm::distance(from, to);
    for (float along = 0.0F; along < length;) {
        const glm::vec3 point = glm::mix(from, to, along / length);
        if (point.y < world.ground().height_at(plan_of(point)) ||
            std::ranges::any_of(
                world.sites,
                [&](const Site& site) {
                    const glm::vec2 local = site.maze.placement.to_local(plan_of(point));
                    return point.y < site.level + site.maze.walls.height &&
                           site.footprint->bounds().contains(local) &&
                           site.footprint->in_wall(local);
                })) {
            return true;
        }
        along += along < 32.0F ? 0.01F : 0.5F;
    }
    return false;
}

TEST_CASE("what is culled cannot be seen, and from inside a maze most things are culled") {
    const Staged staged = stage(example("river-valley"));
    const Site& site = staged.world->sites.front();
    Random random(21);
    int hidden = 0;
    int tried = 0;
    while (tried < 3000) {
        const glm::vec2 local(random.between(-22, 22), random.between(-19, 19));
        if (site.footprint->nearest_wall(local)->distance < 0.2F) {
            continue;
        }
        const View view{site.to_world(local) + glm::vec3(0, random.between(1.0F, 2.6F), 0)};
        const OcclusionHorizon horizon(*staged.scene, view);
        for (int i = 0; i < 100; ++i, ++tried) {
            const glm::vec2 place = plan_of(view.eye) + direction_at(random.unit()) *
                                                            std::exp2(random.between(1.5F, 8.5F));
            const glm::vec3 low(place.x, staged.world->ground().height_at(place), place.y);
            const glm::vec3 size(0.6F, random.between(0.2F, 3.0F), 0.6F);
            if (horizon.hides({low, low + size})) {
                ++hidden;
                const glm::vec3 on_top = low + size * glm::vec3(random.unit(), 1.0F, random.unit());
                CHECK(is_blocked(*staged.world, view.eye, on_top));
            }
        }
    }
    CHECK(hidden > tried / 2);
}

}  // namespace
}  // namespace wend
