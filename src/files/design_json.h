#pragma once

#include "wend/project/maze.h"

#include "json_field.h"

namespace wend {

/// Adds what is particular to a kind of maze to the maze's object: its layout and its pictures.
void write_design(const AnyDesign& design, Json& maze);

/// Reads the same into `design`, which must already be of the right kind.
void read_design(const JsonField& maze, AnyDesign& design);

}  // namespace wend
