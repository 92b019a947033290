#include "tunnel_mouths.h"

namespace wend {

TunnelMouths tunnel_mouths_in(const World& world, const Grid<float>& heights,
                              const Sampling& sampling) {
    const auto square_at = [&](glm::ivec2 sample) {
        constexpr float sunk = 0.02F;  // Otherwise it would flicker against the terrain.
        const Heightfield& ground = world.ground();
        const auto corner = [&](int x, int y) {
            const glm::vec2 point = sampling.point_of(sample + glm::ivec2(x, y));
            return Vertex{.position = {point.x, heights[sample + glm::ivec2(x, y)] - sunk, point.y},
                          .normal = ground.normal_at(ground.sample_at(point)),
                          .uv = point / ground.bounds().size()};
        };
        Mesh square;
        square.add_face({corner(0, 0), corner(0, 1), corner(1, 0)});
        square.add_face({corner(1, 0), corner(0, 1), corner(1, 1)});
        return square;
    };
    GreyPicture holes(sampling.size);
    const std::vector<Bore> bores = bores_in(*world.land);
    for (const Bore& bore : bores) {
        const Bounds around =
            bounds_of(Polyline{plan_of(bore.from), plan_of(bore.to)}).grown(bore.half_width + 1.0F);
        for_each_place(glm::max(glm::ivec2(around.low / sampling.spacing), 0),
                       glm::min(glm::ivec2(around.high / sampling.spacing) + 1, sampling.size - 1),
                       [&](glm::ivec2 sample) {
                           if (const Mesh square = square_at(sample);
                               pierced(square, {&bore, 1}) != square) {
                               for_each_place(sample, sample + 2,
                                              [&](glm::ivec2 corner) { holes[corner] = 255; });
                           }
                       });
    }
    Mesh patches;
    for_each_place(sampling.size - 1, [&](glm::ivec2 at) {
        if (holes[at] + holes[at + grid_sides[0]] + holes[at + grid_sides[1]] + holes[at + 1] > 0) {
            patches.append(square_at(at));
        }
    });
    return {std::move(holes), pierced(patches, bores)};
}

}  // namespace wend
