#pragma once

#include <array>
#include <optional>
#include <string>

#include "wend/base/setting.h"
#include "wend/sketch/drawing.h"

namespace wend {

enum class Perspective : std::uint8_t { straighten, keep };
inline constexpr std::array<std::string_view, 2> perspective_names{"straighten", "keep"};

/// The artist's decision on whether one connected piece of ink belongs to the maze.
struct InkChoice {
    glm::vec2 at;  ///< On or beside the piece, in fractions of the picture.
    bool kept = false;

    bool operator==(const InkChoice&) const = default;
};

struct SketchRecipe {
    Drawing drawing;
    std::string source;            ///< The name of the file that it came from, if any.
    std::optional<int> threshold;  ///< Greys up to this are ink.
    std::optional<int> fill;       ///< Each pass closes holes two pixels wider.
    Extraction extraction = Extraction::automatic;
    Ink ink = Ink::automatic;
    Perspective perspective = Perspective::straighten;

    /// These are set by hand, in place of the reading's own, and must be convex.
    std::optional<Quad> corners;

    std::vector<InkChoice> choices;  ///< If two are for one piece, the later counts.

    /// Whether the artist has compared the trace with the picture, which settles its doubts.
    bool checked = false;

    [[nodiscard]] const Reading& reading() const { return drawing.reading(extraction, ink); }

    bool operator==(const SketchRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(SketchRecipe& recipe);

/// The stages that follow `Reading::grey`, after Jinmo Kim (2019). Ink is 0 and paper 255.
struct Stages {
    GreyPicture black_and_white;
    GreyPicture holes_filled;

    /// This and `fill` are the values that were used, whether given or automatic.
    int threshold = 0;

    int fill = 0;
};

[[nodiscard]] Stages threshold_and_fill(const Reading& reading, std::optional<int> threshold = {},
                                        std::optional<int> fill = {});

}  // namespace wend
