#pragma once

#include <QString>

#include "wend/materials/finish.h"

namespace wend {

inline constexpr int max_texture_side = 8192;  ///< Pixels.

/// Reads a picture, with the other maps that lie beside it under the usual names. `path` may be any
/// one of them. Throws a Failure that names the file, if one is no picture or is too large.
[[nodiscard]] TextureSet read_texture(const QString& path);

/// Decodes the files of a texture, which must include its colour.
[[nodiscard]] TextureSet texture_of(std::string name, std::map<MapKind, Shared<std::string>> files);

/// Returns the files that belong to the same texture as `path`, by their names.
[[nodiscard]] std::map<MapKind, QString> texture_files_beside(const QString& path);

}  // namespace wend
