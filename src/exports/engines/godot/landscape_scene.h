#pragma once

#include "wend/files/bytes.h"
#include "wend/world/world.h"

namespace wend {

/// Returns landscape.tscn and the files that it uses, by their paths in the export's folder.
[[nodiscard]] std::vector<FileContents> godot_scene_files(const World& world, const Task& task);

}  // namespace wend
