#include "wend/walk/steps.h"

#include <cmath>

#include "wend/base/phrase.h"
#include "wend/world/world.h"

namespace wend {
namespace {

constexpr float cells_outside = 2.0F;

const Maze* grid_at(const World& world, glm::vec2 position) {
    const auto site = std::ranges::find_if(world.sites, [&](const Site& candidate) {
        const Maze& maze = candidate.maze;
        return candidate.footprint && maze.block_layout() &&
               bounds_of(maze)
                   .grown(cells_outside * maze.walls.pitch())
                   .contains(maze.placement.to_local(position));
    });
    return site == world.sites.end() ? nullptr : &site->maze;
}

float wrapped(float degrees) {
    return glm::mod(degrees, 360.0F);
}

}  // namespace

std::optional<Body> on_a_cell(const World& world, const Body& body) {
    const Maze* const maze = grid_at(world, body.position);
    if (!maze) {
        return std::nullopt;
    }
    const Placement& placement = maze->placement;
    const glm::vec2 middle = glm::vec2(maze->block_layout()->cells()) / 2.0F;
    const glm::vec2 cell =
        glm::floor(placement.to_local(body.position) / maze->walls.pitch() + middle);
    return Body{placement.to_map((cell + 0.5F - middle) * maze->walls.pitch()),
                wrapped(placement.degrees +
                        90.0F * std::round((body.yaw_degrees - placement.degrees) / 90.0F)),
                body.storey};
}

std::optional<Body> stepped(const World& world, const Body& body, Step step) {
    std::optional<Body> from = on_a_cell(world, body);
    if (!from) {
        return from;
    }
    if (step == Step::left || step == Step::right) {
        from->yaw_degrees = wrapped(from->yaw_degrees + (step == Step::left ? -90.0F : 90.0F));
        return from;
    }
    const float pitch = grid_at(world, body.position)->walls.pitch();
    const glm::vec2 stride = from->forward() * (step == Step::forward ? pitch : -pitch);
    const Body to = walk(world, *from, stride);
    const bool arrives = glm::distance(to.position, from->position + stride) < 0.05F * pitch;
    return arrives && grid_at(world, to.position) ? to : from;
}

std::string_view direction_name(float yaw_degrees) {
    constexpr std::array<std::string_view, 8> names{
        to_translate("North"),      to_translate("North-east"), to_translate("East"),
        to_translate("South-east"), to_translate("South"),      to_translate("South-west"),
        to_translate("West"),       to_translate("North-west")};
    return names.at(static_cast<std::size_t>(wrapped(yaw_degrees + 22.5F) / 45.0F) % names.size());
}

}  // namespace wend
