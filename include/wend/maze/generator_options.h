#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>

#include "wend/base/failure.h"
#include "wend/base/setting.h"
#include "wend/maze/stroke.h"

namespace wend {

enum class Difficulty : std::uint8_t { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "medium", "hard"};

/// What the artist wants a new layout to leave alone.
struct LayoutConstraints {
    std::vector<Bounds> locks;  ///< Pitches.
    Polyline solution;          ///< The way from start to goal, drawn by hand, in pitches.

    /// These are fractions of the maze's bounds, so that they survive a change of size. One that
    /// lies against the outer wall gets an entrance.
    std::optional<glm::vec2> start;
    std::optional<glm::vec2> goal;

    struct Ends {
        std::optional<glm::vec2> start;
        std::optional<glm::vec2> goal;
    };
    /// Where the start and the goal are wanted, in pitches, in a maze of these bounds.
    [[nodiscard]] Ends ends_in(const Bounds& bounds) const;

    [[nodiscard]] bool locked(glm::vec2 point, float margin = 0.0F) const;

    bool operator==(const LayoutConstraints&) const = default;
};

[[nodiscard]] Setting braid_setting(float& share);

/// A generator throws this when the drawn solution and a locked area contradict one another.
[[nodiscard]] Failure solution_against_lock();

/// The strokes that made a layout out of solid ground, in order, so that its growth can be played
/// back.
using Growth = std::vector<Stroke>;

/// The options that every generator takes.
struct GeneratorOptions {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::medium;
    LayoutConstraints keep;
    Growth* growth = nullptr;  ///< Receives the steps, if given.
    std::stop_token stop;

    void note(Paint paint, Polyline line) const {
        if (growth) {
            growth->push_back({.paint = paint, .points = std::move(line)});
        }
    }
};

template <typename Layout>
struct Generated {
    Layout layout;
    glm::vec2 start{0.0F};  ///< Pitches.
    glm::vec2 goal{0.0F};

    /// Holds the layout in a variant of its kind.
    template <typename AnyLayout>
    [[nodiscard]] Generated<AnyLayout> as() && {
        return {std::move(layout), start, goal};
    }
};

}  // namespace wend
