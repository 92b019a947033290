#include "wend/maze/generator_options.h"

#include <algorithm>

namespace wend {

LayoutConstraints::Ends LayoutConstraints::ends_in(const Bounds& bounds) const {
    if (!solution.empty()) {
        return {solution.front(), solution.back()};
    }
    const auto place = [&](const std::optional<glm::vec2>& fractions) {
        return fractions ? std::optional(bounds.low + *fractions * bounds.size()) : std::nullopt;
    };
    return {place(start), place(goal)};
}

bool LayoutConstraints::locked(glm::vec2 point, float margin) const {
    return std::ranges::any_of(
        locks, [&](const Bounds& lock) { return lock.grown(margin).contains(point); });
}

Failure solution_against_lock() {
    return bad_input(
        "The drawn solution clashes with a locked area. To lead it through, first open the locked "
        "walls that it crosses with Edit. Otherwise draw it clear of the lock, or release the "
        "lock.");
}

Setting braid_setting(float& share) {
    return {"braid", phrase("Braid"), NumberField{&share, 0, 1}, "",
            phrase("The share of dead ends to open into loops")};
}

}  // namespace wend
