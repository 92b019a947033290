#pragma once

#include "wend/files/bytes.h"
#include "wend/scene/model.h"

namespace wend {

/// Binary glTF, with its pictures inside.
[[nodiscard]] QByteArray model_glb(const Model& model, const Task& task = {});

/// The file at `path`, and its materials and pictures beside it.
[[nodiscard]] std::vector<FileContents> model_obj(const Model& model, const QString& path,
                                                  const Task& task = {});

/// VRML97, with its pictures beside it. The ground is an ElevationGrid, in a finish of `model`.
[[nodiscard]] std::vector<FileContents> model_vrml(const Model& model, const World& world,
                                                   std::size_t ground_finish, const QString& path,
                                                   const Task& task = {});

}  // namespace wend
