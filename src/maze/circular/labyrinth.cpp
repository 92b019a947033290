#include "circular/labyrinth.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

/// The outside is circuit 0, and the centre comes after the last. With seven, this is the Cretan
/// order: 0, 3, 2, 1, 4, 7, 6, 5, 8. Any other number repeats that meander as often as it fits.
std::vector<int> order_of_circuits(int circuits) {
    std::vector<int> order{0};
    for (int done = 0; done <= circuits;) {
        if (done + 3 <= circuits) {
            order.insert(order.end(), {done + 3, done + 2, done + 1});
            done += 3;
        }
        order.push_back(++done);
    }
    return order;
}

/// Returns the way from the circuit at radius `outer` to that at `inner`, on the east of the south
/// axis. A turn that `is_nested` lies inside another, one pitch farther from the axis. The way in
/// has no bend at its outer end, and the way to the centre has none at its inner end.
Polyline turn_between(float outer, float inner, bool is_nested, bool bends_outside,
                      bool bends_inside) {
    const float bend = (outer - inner) / 2.0F;
    const float east = bend + (is_nested ? 1.5F : 0.5F);
    const float radius = inner + bend;
    const glm::vec2 centre(east, std::sqrt(std::max(radius * radius - east * east, 0.0F)));
    const float outward = turns_of(centre);
    Polyline turn = arc(bend, bends_outside ? outward : 0.5F, bends_inside ? outward + 0.5F : 0.5F);
    for (glm::vec2& point : turn) {
        point += centre;
    }
    return turn;
}

}  // namespace

Generated<FreestyleLayout> labyrinth_on(const Rings& rings, const GeneratorOptions& options) {
    const float outer = rings.inner_radius(rings.rim());
    const auto radius_of = [&](int circuit) { return outer + 0.5F - static_cast<float>(circuit); };
    const std::vector<int> order = order_of_circuits(rings.rim() - 1);

    Polyline path{{0.5F, outer + 0.5F}};
    for (std::size_t i = 1; i < order.size(); ++i) {
        const bool is_east = i % 2 == 1;
        const float from = radius_of(order[i - 1]);
        const float to = radius_of(order[i]);
        Polyline turn = turn_between(std::max(from, to), std::min(from, to), to > from, i > 1,
                                     i + 1 < order.size());
        if (to > from) {
            std::ranges::reverse(turn);
        }
        for (glm::vec2& point : turn) {
            point.x = is_east ? point.x : -point.x;
        }
        if (i > 1) {
            // Each circuit goes round by the north, from one side of the axis to the other.
            const auto from_south = [](glm::vec2 point) {
                return 0.25F + turns_of(-quarter_turn(point));
            };
            const Polyline circuit = arc(from, from_south(path.back()), from_south(turn.front()));
            path.insert(path.end(), circuit.begin() + 1, circuit.end() - 1);
        }
        path.insert(path.end(), turn.begin(), turn.end());
    }
    path.emplace_back(path.back().x, std::min(path.back().y, 0.0F) - 0.01F);
    // The footprint rounds each corner by a share of its legs, so they are kept short.
    path = subdivided(path, 0.5F);
    for (std::size_t i = 1; i < path.size(); ++i) {
        options.note(Paint::road, {path[i - 1], path[i]});
    }

    const Polyline court = arc(rings.hub_radius() - 0.5F, 0.0F, 1.0F);
    Ring disc = arc(outer, 0.0F, 1.0F);
    disc.pop_back();
    const glm::vec2 half(outer);
    const LayoutConstraints::Ends wanted = options.keep.ends_in({-half, half});
    return {{Outlines{disc}, std::vector{path, court}, {{Paint::road, Stroke::Shape::area, court}}},
            wanted.start.value_or(glm::vec2(0.5F, outer + 0.55F)),
            wanted.goal.value_or(glm::vec2(0.0F))};
}

}  // namespace wend
