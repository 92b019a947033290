#pragma once

#include <map>
#include <optional>
#include <string>

#include "wend/base/setting.h"
#include "wend/base/shared.h"
#include "wend/materials/srgb.h"
#include "wend/materials/table.h"

namespace wend {

/// What one of an artist's pictures holds.
enum class MapKind : std::uint8_t {
    colour,
    normal,     ///< Its green leans up the picture.
    normal_dx,  ///< Its green leans down.
    roughness,
    gloss,
    occlusion,
    packed,  ///< It has occlusion, roughness and metalness in red, green and blue.
};

inline constexpr std::array<std::string_view, 7> map_kind_names{
    "colour", "normal", "normal-dx", "roughness", "gloss", "occlusion", "packed"};

/// An artist's own texture. It always has a colour map.
struct TextureSet {
    std::string name;
    std::map<MapKind, Shared<std::string>> files;  ///< The bytes of each, as they were read.
    SharedMaps maps;

    bool operator==(const TextureSet& other) const {
        return name == other.name && files == other.files;
    }
};

/// How a theme or an artist changes a material. A default one changes nothing.
struct Finish {
    std::optional<MaterialId> from;  ///< Another built-in material, whose look it takes.
    std::optional<TextureSet> texture;
    std::optional<Colour> colour;  ///< The colour map is scaled to have this for its mean.
    Colour tint = untinted;
    std::optional<float> size;  ///< The metres that the maps cover.

    /// Returns this with whatever `later` changes. A new look drops the old colour and size.
    [[nodiscard]] Finish under(const Finish& later) const;

    bool operator==(const Finish&) const = default;
};

/// These are its size and its tint.
[[nodiscard]] Settings settings_of(Finish& finish);

/// Returns the built-in material `id` with a finish. It keeps its name, and the flags that come of
/// where it is used.
[[nodiscard]] Material finished(MaterialId id, const Finish& finish);

/// Whether the material has a picture that repeats, and so can take an artist's.
[[nodiscard]] bool takes_a_texture(MaterialId id);

}  // namespace wend
