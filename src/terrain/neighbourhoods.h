#pragma once

#include "wend/base/parallel.h"

namespace wend {

/// Applies a stencil. It returns the grid of `rule(around)` for each sample, where `around(step)`
/// is the value one `step` away, or `beyond(at, step)` off the grid. Inner samples need no bounds
/// test, so their loop is vectorised. `result` is reused if it has the right size, because fresh
/// memory costs more than a pass.
template <typename Beyond, typename Rule,
          typename Result = std::invoke_result_t<Rule, float (*)(glm::ivec2)>>
[[nodiscard]] Grid<Result> by_neighbourhood(const Grid<float>& values, const Beyond& beyond,
                                            const Rule& rule, Grid<Result> result = {}) {
    const auto near_edge = [&](glm::ivec2 at) {
        return rule([&](glm::ivec2 step) {
            return values.contains(at + step) ? values[at + step] : beyond(at, step);
        });
    };
    if (result.size() != values.size()) {
        result = Grid<Result>(values.size());
    }
    parallel_for(values.height(), [&](int y) {
        const std::ptrdiff_t width = values.width();
        const std::span out = result.row(y);
        const bool is_inner = y > 0 && y + 1 < values.height() && width > 1;
        for (std::ptrdiff_t x = 0; x < width; x += is_inner ? width - 1 : 1) {
            out[x] = near_edge(glm::ivec2(x, y));
        }
        const float* const row = values.row(y).data();
        // With a local copy, what the rule has captured can stay in registers.
        const Rule own = rule;
        for (std::ptrdiff_t x = 1, end = is_inner ? width - 1 : 0; x < end; ++x) {
            out[x] = own([&](glm::ivec2 step) { return row[x + step.y * width + step.x]; });
        }
    });
    return result;
}

}  // namespace wend
