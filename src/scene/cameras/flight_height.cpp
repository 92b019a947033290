#include "flight_height.h"

#include "wend/walk/aiming.h"

namespace wend {
namespace {

/// Returns the lowest concave curve that lies over all of `needed`, as a taut string would.
std::vector<float> upper_hull_of(const std::vector<float>& needed) {
    const auto point = [&](std::size_t i) { return glm::vec2(i, needed[i]); };
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < needed.size(); ++i) {
        while (corners.size() > 1 &&
               cross(point(corners.back()) - point(corners[corners.size() - 2]),
                     point(i) - point(corners.back())) >= 0.0F) {
            corners.pop_back();
        }
        corners.push_back(i);
    }
    std::vector<float> hull = needed;
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        const std::size_t from = corners[corner - 1];
        const std::size_t to = corners[corner];
        for (std::size_t i = from; i < to; ++i) {
            hull[i] = glm::mix(needed[from], needed[to],
                               static_cast<float>(i - from) / static_cast<float>(to - from));
        }
    }
    return hull;
}

}  // namespace

float lowest_flight_at(const World& world, glm::vec2 point) {
    constexpr float room = 0.19F;  // A little less than a marker keeps from a wall.
    const float surface = world.surface_at(point);
    float height = surface + 0.1F;
    while (room_at(world, lifted_to(point, height), room) < room) {
        height += room;
    }
    return height > surface + room ? height + 0.6F : height;
}

float treetops_at(const World& world, glm::vec2 point) {
    float top = std::numeric_limits<float>::lowest();
    for_each_place(glm::ivec2(-1), glm::ivec2(2), [&](glm::ivec2 way) {
        for (const Tree* const tree :
             trees_near(world.land->trees, world.ground(), point + 4.0F * glm::vec2(way))) {
            if (glm::distance(plan_of(tree->at), point) < tree->crown_radius()) {
                top = std::max(top, tree->at.y + 1.1F * tree->height + 1.0F);
            }
        }
    });
    if (const PlacedProp* const prop = world.props->nearest(point, 0.3F)) {
        top = std::max(top, prop->at.y + world.props->height_of(*prop) + 0.5F);
    }
    return top;
}

void lift_clear(std::vector<glm::vec3>& flight, const World& world) {
    std::vector<float> needed;
    for (const glm::vec3& point : flight) {
        // A marker may stand under a tree, and the ground gives it more room as it gets away.
        const float away =
            std::min(glm::distance(point, flight.front()), glm::distance(point, flight.back()));
        const float floor = lowest_flight_at(world, plan_of(point)) + std::min(0.1F * away, 1.5F);
        const float top = away > 8.0F ? treetops_at(world, plan_of(point)) : floor;
        needed.push_back(std::max(std::max(floor, top) - point.y, 0.0F));
    }
    // Blurring rounds the hull's corners off, which lowers it, so it is raised by as much as it
    // lost.
    std::vector<float> lifts = upper_hull_of(needed);
    const std::ptrdiff_t reach = std::ssize(lifts) / 8;
    std::vector<double> sums{0.0};
    for (const float lift : lifts) {
        sums.push_back(sums.back() + lift);
    }
    float gain = 1.0F;
    for (std::ptrdiff_t i = 0; i < std::ssize(lifts); ++i) {
        const std::ptrdiff_t half = std::min({reach, i, std::ssize(lifts) - 1 - i});
        lifts[i] = static_cast<float>((sums[i + half + 1] - sums[i - half]) /
                                      static_cast<double>(2 * half + 1));
        gain = std::max(gain, needed[i] / (lifts[i] + 1e-6F));
    }
    for (std::size_t i = 0; i < flight.size(); ++i) {
        flight[i].y += lifts[i] * (i == 0 || i + 1 == flight.size() ? 1.0F : gain);
    }
}

}  // namespace wend
