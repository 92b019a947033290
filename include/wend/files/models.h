#pragma once

#include <QString>

#include "wend/project/kinds/prop.h"

// Reads an artist's glTF 2.0 (Khronos, 2021). docs/props.md says how much of it.

namespace wend {

inline constexpr std::int64_t max_model_bytes = 256 << 20;  ///< Of its files, and of its geometry.
inline constexpr std::int64_t max_model_triangles = 5'000'000;
inline constexpr int max_model_depth = 64;  ///< Of its nodes.

/// Only the extension is looked at.
[[nodiscard]] bool is_model_file(const QString& path);

/// Reads a model and the files that it uses, which must be in its own folder or below it. Throws a
/// Failure that names the file and the cause, for one that is damaged, is past the limits, or needs
/// an extension that is not read here.
[[nodiscard]] ImportedModel read_model(const QString& path);

/// Fills in `model` from the files that are stored with it. It reads nothing from disk.
[[nodiscard]] ImportedModel decoded(ImportedModel files);

}  // namespace wend
