#include "wend/share/summons.h"

#include "wend/base/failure.h"
#include "wend/world/body.h"

namespace wend {

Summons summons_to(const World& world, std::optional<ObjectId> maze, bool is_race) {
    const Site* const first = world.sites.empty() ? nullptr : &world.sites.front();
    const Site* const site = maze && world.find(*maze) ? world.find(*maze) : first;
    const Body body = arrival(world, site ? std::optional(site->maze.id) : std::nullopt);
    Summons summons{feet_of(world, body), body.yaw_degrees};
    if (is_race) {
        if (site == nullptr || !site->survey->goal) {
            throw bad_input("A race needs a maze with a goal.");
        }
        summons.race_to = {site->to_world(*site->survey->goal), goal_reach_of(world, *site)};
    }
    return summons;
}

}  // namespace wend
