#pragma once

#include "wend/maze/grid_generator.h"

#include "checker.h"

namespace wend {

inline constexpr std::array all_tilings{Tiling::square, Tiling::hex, Tiling::triangle};

/// Judges it as if it were small enough to sample quickly.
inline checker::Tally tally_of(const AnyGridLayout& layout, float width = 0.65F) {
    return std::visit(
        [&](const auto& any) {
            return checker::tally(footprint_of(any, checker::unit_walls),
                                  footbridges_of(any, checker::unit_walls), width);
        },
        layout);
}

inline Survey survey_of(const Generated<AnyGridLayout>& made) {
    return std::visit(
        [&](const auto& any) {
            return survey(any, checker::unit_walls, {made.start, made.goal, true});
        },
        made.layout);
}

inline std::vector<Crossing> crossings_of(const AnyGridLayout& layout) {
    return std::visit([](const auto& any) { return any.crossings; }, layout);
}

inline Paint paint_in(const AnyGridLayout& layout, glm::vec2 point) {
    return std::visit([&](const auto& any) { return paint_at(any, checker::unit_walls, point); },
                      layout);
}

inline AnyGridLayout with_stroke(const AnyGridLayout& layout, const Stroke& stroke) {
    return std::visit(
        [&](const auto& any) { return AnyGridLayout(painted(any, checker::unit_walls, stroke)); },
        layout);
}

}  // namespace wend
