#include "search/masks.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "wend/base/geometry.h"
#include "wend/base/grid.h"

namespace wend {

std::vector<glm::ivec2> steps_within(int reach) {
    std::vector<glm::ivec2> steps;
    for_each_place(glm::ivec2(-reach), glm::ivec2(reach + 1), [&](glm::ivec2 step) {
        if (std::gcd(step.x, step.y) == 1) {
            steps.push_back(step);
        }
    });
    return steps;
}

std::vector<glm::ivec2> spans_between(float shortest, float longest) {
    // The points follow a golden-angle spiral. More of them lie near its middle, since most spans
    // are short.
    constexpr int count = 50;
    std::vector<glm::ivec2> steps;
    for (int i = 0; i < count && shortest < longest; ++i) {
        const float share = static_cast<float>(i) / (count - 1);
        const float turns = glm::fract(static_cast<float>(i) * std::numbers::phi_v<float>) / 2.0F;
        const glm::ivec2 step = direction_at(turns) * glm::mix(shortest, longest, share * share);
        if (std::ranges::count(steps, step) == 0) {
            steps.push_back(step);
        }
    }
    return steps;
}

}  // namespace wend
