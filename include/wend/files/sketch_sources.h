#pragma once

#include <QString>

#include "wend/sketch/recipe.h"

// A picture's path tells of its owner and their clients, and a project is sent to others. So the
// project holds only the file's name, and its place is remembered on this machine.

namespace wend {

/// Takes the folder off `recipe.source`, if it has one, and remembers it for that picture.
[[nodiscard]] SketchRecipe with_source_remembered(SketchRecipe recipe);

/// The file that the recipe's picture was read from on this machine, if it is still there.
[[nodiscard]] std::optional<QString> remembered_source(const SketchRecipe& recipe);

/// Reads the picture at `path` into `recipe`. `notes` gets what `read_picture` has to say.
[[nodiscard]] SketchRecipe with_picture_file(SketchRecipe recipe, const QString& path,
                                             std::vector<std::string>& notes);

}  // namespace wend
