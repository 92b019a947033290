#pragma once

#include <array>
#include <optional>
#include <string>

#include "wend/base/setting.h"
#include "wend/base/shared.h"
#include "wend/sketch/drawing.h"

namespace wend {

enum class Ink : std::uint8_t { walls, paths };
inline constexpr std::array<std::string_view, 2> ink_names{"walls", "paths"};

enum class Perspective : std::uint8_t { straighten, keep };
inline constexpr std::array<std::string_view, 2> perspective_names{"straighten", "keep"};

struct SketchRecipe {
    Shared<Drawing> drawing;
    std::string source;            ///< The name of the file that it came from, if any.
    std::optional<int> threshold;  ///< Greys up to this are ink.
    std::optional<int> fill;       ///< Each pass closes holes two pixels wider.
    Ink ink = Ink::walls;
    Perspective perspective = Perspective::straighten;

    /// These are set by hand, in place of the drawing's own, and must be convex.
    std::optional<Quad> corners;

    bool operator==(const SketchRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(SketchRecipe& recipe);

/// The stages that follow `Drawing::grey`, after Jinmo Kim (2019). Ink is 0 and paper 255.
struct Stages {
    GreyPicture black_and_white;
    GreyPicture holes_filled;

    /// This and `fill` are the values that were used, whether given or automatic.
    int threshold = 0;

    int fill = 0;
};

[[nodiscard]] Stages threshold_and_fill(const SketchRecipe& recipe);

}  // namespace wend
