#pragma once

#include <memory>
#include <string>

#include "wend/models/prop_model.h"

#include "gltf_file.h"

namespace wend {

/// Flattens the scene of a .gltf or a .glb into one mesh for each material. A Failure that it
/// throws does not name the file.
[[nodiscard]] std::shared_ptr<const PropModel> decode_gltf(const std::string& bytes,
                                                           GltfFile::Fetch fetch);

}  // namespace wend
