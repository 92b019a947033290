#pragma once

#include "wend/baking/model.h"
#include "wend/files/bytes.h"

namespace wend {

/// Binary glTF, with its pictures inside.
[[nodiscard]] QByteArray model_glb(const Model& model, const Task& task = {});

/// The file at `path`, and its materials and pictures beside it.
[[nodiscard]] std::vector<FileContents> model_obj(const Model& model, const QString& path,
                                                  const Task& task = {});

/// VRML97, with its pictures beside it. Given `grid_material`, which is one of `model`, it adds the
/// ground as an ElevationGrid.
[[nodiscard]] std::vector<FileContents> model_vrml(const Model& model, const World& world,
                                                   std::optional<std::size_t> grid_material,
                                                   const QString& path, const Task& task = {});

}  // namespace wend
