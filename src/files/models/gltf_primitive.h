#pragma once

#include <glm/vec4.hpp>

#include "gltf_file.h"

namespace wend {

/// The values of one attribute. Those that it lacks are 0, but for a fourth, which is 1.
using GltfValues = std::vector<glm::vec4>;

struct GltfPrimitive {
    std::map<std::string, GltfValues> attributes;  ///< Each has as many values as POSITION.
    std::vector<std::uint32_t> triangles;          ///< Three indices for each, all in range.
};

/// What reading a primitive would make. It has no triangles if it is points or lines.
struct GltfCounts {
    std::int64_t vertices = 0;
    std::int64_t triangles = 0;
};

[[nodiscard]] GltfCounts counts_of(GltfFile& file, const JsonField& primitive);

/// Reads those of the `wanted` attributes that it has. Its counts must have been checked.
[[nodiscard]] GltfPrimitive read_primitive(GltfFile& file, const JsonField& primitive,
                                           std::span<const std::string> wanted);

/// `extension` is the primitive's KHR_draco_mesh_compression.
[[nodiscard]] GltfPrimitive decode_draco(GltfFile& file, const JsonField& primitive,
                                         const JsonField& extension,
                                         std::span<const std::string> wanted);

/// Returns what to divide the values of an accessor by, which is 1 unless they are normalised.
[[nodiscard]] float divisor_of(const JsonField& accessor);

}  // namespace wend
