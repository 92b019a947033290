#include "textures/patterns.h"

namespace wend {
namespace {

/// Divides the range from 0 to 1 into `count` lengths, which differ by up to `spread` of their
/// mean, and returns their ends.
std::vector<float> divisions(int count, float spread, Random& random) {
    std::vector<float> ends{0.0F};
    for (int i = 0; i < count; ++i) {
        ends.push_back(ends.back() + 1.0F + random.between(-spread, spread));
    }
    for (float& end : ends) {
        end /= ends.back();
    }
    return ends;
}

}  // namespace

Canvas paint_masonry(const Coursing& coursing) {
    Random random(7);
    const float joint = coursing.joint;
    const float arris = coursing.arris;
    const Grid<float> chipping = tiling_noise({22, 22}, 4, 0.6F, random);
    const Grid<float> tooling = tiling_noise({30, 44}, 4, 0.7F, random);
    const Grid<float> lichen = tiling_noise({9, 9}, 6, 0.78F, random);
    Canvas canvas({0.0F, 0.5F, 0.2F});
    const std::vector<float> courses = divisions(coursing.courses, 0.7F * coursing.spread, random);
    for (std::size_t course = 0; course + 1 < courses.size(); ++course) {
        const std::vector<float> blocks =
            divisions(coursing.fewest_blocks + random.below(3), coursing.spread, random);
        const float bond = random.unit();
        for (std::size_t block = 0; block + 1 < blocks.size(); ++block) {
            const glm::vec2 low(bond + blocks[block], courses[course]);
            const glm::vec2 half =
                (glm::vec2(bond + blocks[block + 1], courses[course + 1]) - low) / 2.0F;
            const glm::vec2 tilt = 0.16F * (random_point(random) - 0.5F);
            const Texel look{random.between(0.005F, 0.009F), random.between(0.76F, 1.24F),
                             random.between(-0.55F, 0.55F)};
            canvas.stamp(low + half, {half.x, 0.0F}, half.y, [&](Texel& texel, glm::vec2 at) {
                const glm::ivec2 place =
                    glm::ivec2((low + half + at * half) * float{canvas_side}) & (canvas_side - 1);
                const glm::vec2 out = glm::abs(at * half) - half + arris;
                const float inside = arris - glm::length(glm::max(out, 0.0F)) - joint +
                                     0.0035F * chipping[place] *
                                         glm::smoothstep(-0.01F, 0.0F, std::max(out.x, out.y));
                const float face = glm::smoothstep(0.0F, 0.7F * arris, inside);
                const float stone = glm::smoothstep(-0.001F, 0.0015F, inside);
                texel = {face * (look.height + glm::dot(tilt, at * half)) +
                             stone * (0.0022F * chipping[place] + 0.0012F * tooling[place]),
                         glm::mix(0.5F, look.brightness * (0.8F + 0.2F * face), stone) *
                             (1.0F + 0.17F * tooling[place] + 0.16F * lichen[place]),
                         stone * look.hue + 0.35F * lichen[place]};
            });
        }
    }
    return canvas;
}

}  // namespace wend
