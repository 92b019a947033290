#pragma once

#include <span>

#include "wend/scene/part.h"
#include "wend/scene/texture.h"

namespace wend {

/// A local light.
struct Lamp {
    glm::vec3 position;
    glm::vec3 light;            ///< It falls on a surface that faces it from a metre away.
    float range = 8.0F;         ///< Metres. Its light has faded out by here.
    bool is_downlight = false;  ///< It lights only what is below it.

    bool operator==(const Lamp&) const = default;
};

/// Lamps, with what the walls leave of their light. map_layers.h describes the textures.
struct LampMaps {
    static constexpr std::size_t most = 4096;  ///< Every device takes a texture of so many rows.

    std::vector<Lamp> lamps;
    std::vector<float> clearances;  ///< Metres from each to its nearest wall.
    SharedTexture shadows;          ///< Both are null if there are no lamps.
    SharedTexture cells;

    // These let the next maps share what has not changed.
    std::vector<std::vector<int>> reached;  ///< The cells that each lamp lights.
    std::vector<Part> walls;
};

/// The wall strips of `parts` cast the shadows. Lamps past `LampMaps::most` are left out.
[[nodiscard]] LampMaps map_lamps(std::vector<Lamp> lamps, std::span<const Part> parts,
                                 const LampMaps& before = {});

}  // namespace wend
