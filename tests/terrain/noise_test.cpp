#include "wend/terrain/noise.h"

#include <hwy/targets.h>

#include "wend/base/random.h"

#include "support/catch.h"

namespace wend {

TEST_CASE("a grid of noise has the bits of its points, on every instruction set of this machine") {
    Random random(1);
    std::vector<float> xs(37);  // No whole number of vectors, nor of bands.
    std::vector<float> ys(131);
    std::ranges::generate(xs, [&] { return random.between(-9.0F, 9.0F); });
    std::ranges::generate(ys, [y = -2.0F]() mutable { return y += 0.03F; });
    const Octaves octaves{.seed = 7, .count = 6, .persistence = 0.6F};

    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Grid<float> round = noise_grid(xs, ys, octaves);
        const Grid<float> sharp = noise_grid(xs, ys, octaves, Crests::sharp);
        hwy::SetSupportedTargetsForTest(0);
        for_each_place(round.size(), [&](glm::ivec2 at) {
            CAPTURE(hwy::TargetName(target), at.x, at.y);
            REQUIRE(round[at] == fractal_noise({xs[at.x], ys[at.y]}, octaves));
            REQUIRE(sharp[at] == ridged_noise({xs[at.x], ys[at.y]}, octaves));
        });
    }
}

}  // namespace wend
