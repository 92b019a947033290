#include <cmath>

#include "textures/patterns.h"

namespace wend {
namespace {

/// One layer of sediment.
struct Bed {
    float end;       ///< How far down the canvas it reaches.
    float hardness;  ///< A hard bed stands out, and a soft one is worn back into thin leaves.
    Texel look;

    /// Each is a place along it, and how far the block before that stands out.
    std::vector<glm::vec2> joints;
};

std::vector<Bed> lay_beds(Random& random) {
    std::vector<Bed> beds;
    for (float end = 0.0F; end < 1.0F;) {
        const float hardness = random.unit();
        const float thickness = 0.02F + 0.15F * hardness * hardness * random.between(0.5F, 1.0F);
        end = end + thickness > 0.975F ? 1.0F : end + thickness;
        Bed& bed = beds.emplace_back(Bed{
            end,
            hardness,
            {0.0F, random.between(0.7F, 1.0F) + 0.3F * hardness, random.between(-0.45F, 0.45F)}});
        for (float along = 0.0F; along < 1.0F;) {
            along = std::min(along + thickness * random.between(0.6F, 4.5F) + 0.03F, 1.0F);
            bed.joints.emplace_back(along, random.between(-1.0F, 1.0F));
        }
    }
    return beds;
}

/// Cuts beds and their joints into the slabs.
void stratify(Canvas& canvas, Random& random) {
    const std::vector<Bed> beds = lay_beds(random);
    const Grid<float> folds = tiling_noise({4, 5}, 6, 0.5F, random);
    const Grid<float> cracks = tiling_noise({9, 11}, 5, 0.6F, random);
    const Grid<float> leaves = tiling_noise({7, 110}, 2, 0.6F, random);
    const Grid<float> weathering = tiling_noise({6, 8}, 3, 0.6F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const glm::vec2 place = glm::vec2(at) / float{canvas_side};
        const float down = glm::fract(place.y + 0.035F * folds[at] + 0.25F * texel.height);
        const auto bed = std::ranges::lower_bound(beds, down, {}, &Bed::end);
        const float along = glm::fract(place.x + 0.03F * cracks[at] + 7.0F * bed->end);
        const auto joint =
            std::ranges::lower_bound(bed->joints, along, {}, [](glm::vec2 one) { return one.x; });
        const float to_bedding =
            std::min(bed->end - down, down - (bed == beds.begin() ? 0.0F : bed[-1].end));
        const float to_joint =
            std::min(joint->x - along, along - (joint == bed->joints.begin() ? 0.0F : joint[-1].x));
        // In places the weather has not opened the seams at all.
        const float opened = glm::smoothstep(-0.35F, 0.3F, weathering[at]);
        const float seam = opened * std::max(glm::smoothstep(0.007F, 0.0F, to_bedding),
                                             0.7F * glm::smoothstep(0.004F, 0.0F, to_joint));
        const float flaking = (1.0F - bed->hardness) *
                              leaves[{at.x, static_cast<int>(down * canvas_side) % canvas_side}];
        texel = {0.85F * texel.height + opened * (0.016F * bed->hardness + 0.004F * joint->y) +
                     0.003F * flaking - 0.005F * seam,
                 texel.brightness * bed->look.brightness *
                     (1.0F + 0.07F * joint->y + 0.2F * flaking) * (1.0F - 0.45F * seam),
                 0.4F * texel.hue + bed->look.hue};
    });
}

}  // namespace

Canvas paint_rock() {
    Random random(3);
    // There are slabs at every scale. Each is a tilted plane that falls away at its edges.
    Canvas canvas({-0.02F});
    for (int i = 0; i < 900; ++i) {
        const float radius = 0.24F / (1.0F + 0.012F * static_cast<float>(i));
        const glm::vec2 tilt = random_point(random) - 0.5F;
        const glm::vec2 skew = random_point(random) - 0.5F;
        const Texel look{random.between(0.0F, 0.035F) + 0.000012F * static_cast<float>(i),
                         random.between(0.85F, 1.15F), random.between(-0.35F, 0.35F)};
        const glm::vec2 centre = random_point(random);
        canvas.stamp(
            centre, radius * direction_at(random.between(-0.04F, 0.04F)), 0.6F * radius,
            [&](Texel& texel, glm::vec2 at) {
                const glm::vec2 out = glm::abs(1.45F * (at + 0.6F * skew * glm::vec2(at.y, at.x)));
                const float edge = std::max({out.x, out.y, 0.68F * (out.x + out.y)});
                const float height = look.height + radius * (0.28F * glm::dot(tilt, at) -
                                                             0.9F * std::max(edge - 0.7F, 0.0F));
                if (height > texel.height) {
                    texel = {height,
                             look.brightness * (1.0F - 0.9F * std::clamp(edge - 0.68F, 0.0F, 0.5F)),
                             look.hue};
                }
            });
    }
    stratify(canvas, random);
    const Grid<float> pitting = tiling_noise({16, 16}, 5, 0.75F, random);
    const Grid<float> streaks = tiling_noise({22, 3}, 5, 0.7F, random);
    const Grid<float> lichen = tiling_noise({12, 12}, 6, 0.85F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        const float crust = glm::smoothstep(0.55F, 0.7F, lichen[at]);
        texel = {texel.height + 0.0035F * pitting[at],
                 texel.brightness * (1.0F + 0.2F * pitting[at] + 0.2F * streaks[at] + 0.3F * crust),
                 texel.hue + 0.3F * streaks[at] - 0.4F * crust};
    });
    return canvas;
}

}  // namespace wend
