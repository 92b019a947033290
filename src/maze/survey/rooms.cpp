#include "survey/rooms.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "wend/base/disjoint_sets.h"
#include "wend/base/point_index.h"

namespace wend {

Polyline rooms_round(const Polyline& corners, float side, std::size_t fewest) {
    PointIndex<std::uint32_t> index(2.0F * side);
    DisjointSets joined(corners.size());
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
        index.for_each_near(corners[corner], 1.1F * side,
                            [&](std::uint32_t other, float) { joined.unite(corner, other); });
        index.add(corners[corner], corner);
    }
    std::map<std::uint32_t, Polyline> rooms;
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
        rooms[joined.root_of(corner)].push_back(corners[corner]);
    }
    Polyline middles;
    for (const auto& [root, room] : rooms) {
        const glm::vec2 mean =
            std::accumulate(room.begin(), room.end(), glm::dvec2(0.0),
                            [](glm::dvec2 sum, glm::dvec2 corner) { return sum + corner; }) /
            static_cast<double>(room.size());
        const glm::vec2 nearest = std::ranges::min(
            room, {}, [&](glm::vec2 corner) { return glm::distance(corner, mean); });
        if (room.size() >= fewest) {
            // The mean of a bent room may lie outside it.
            middles.push_back(glm::distance(nearest, mean) < 1.05F * side ? mean : nearest);
        }
    }
    return middles;
}

}  // namespace wend
