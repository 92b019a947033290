#pragma once

#include <QWidget>
#include <optional>

#include "wend/sketch/recipe.h"

namespace wend {

/// Shows the picture as it was taken, with four handles to put on a rectangle in it. Gives the
/// recipe with those corners, or nothing if the user cancels.
[[nodiscard]] std::optional<SketchRecipe> ask_for_corners(QWidget* parent, SketchRecipe recipe);

}  // namespace wend
