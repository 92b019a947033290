#pragma once

#include <string_view>
#include <vector>

#include "wend/materials/material.h"

namespace wend {

/// The parts that materials play on the ground, from the lowest layer to the uppermost.
enum class GroundRole : std::uint8_t { grass, upland, woodland, heath, sand, shingle, rock, snow };
inline constexpr std::size_t ground_role_count = static_cast<std::size_t>(GroundRole::snow) + 1;

inline constexpr std::array<std::string_view, ground_role_count> ground_role_names{
    "grass", "upland", "woodland", "heath", "sand", "shingle", "rock", "snow"};

/// How one material lies on the ground.
struct GroundLayer {
    MaterialId material;
    /// Its edge runs from the share in x to the share in y, and noise of strength z frays it.
    glm::vec3 edge{0.0F, 1.0F, 0.0F};
    /// The rock is mapped from the sides too, and again over this many metres to shape cliffs.
    float cliff_size = 0.0F;
    float folding = 1.0F;       ///< How much the beds of those cliffs dip and fold, from 0 to 1.
    float macro_colour = 0.0F;  ///< How much of the macro material's colour it takes, up to 1.
    float macro_relief = 0.0F;  ///< How much of the macro material's relief it takes.
    float blades = 0.0F;        ///< How thickly blades of grass grow on it, from 0 to 1.
    float blade_brightness = 1.0F;  ///< The colour of those blades, as a multiple of its own.
    float flowers = 0.003F;         ///< The share of those blades that may be flowers.

    bool operator==(const GroundLayer&) const = default;
};

struct GroundLayers {
    std::array<GroundLayer, ground_role_count> layers;  ///< In the order of `GroundRole`.
    MaterialId macro;           ///< It is laid over all the layers at a larger size, as tussocks.
    float macro_size;           ///< Metres.
    Colour canopy{48, 67, 41};  ///< The colour of woods that are too far off to draw.

    bool operator==(const GroundLayers&) const = default;
};

/// Every material that a scene or a model may use.
struct MaterialTable {
    std::vector<Material> materials;
    GroundLayers ground;

    [[nodiscard]] const Material& operator[](MaterialId id) const {
        return materials.at(static_cast<std::size_t>(id));
    }

    [[nodiscard]] const Material& operator[](GroundRole role) const {
        return (*this)[ground.layers.at(static_cast<std::size_t>(role)).material];
    }

    /// Adds a material under a name that no other has.
    MaterialId add(Material material);

    [[nodiscard]] std::optional<MaterialId> find(std::string_view name) const;
};

/// Returns how the table's water differs in colour from the built-in water, as a factor.
[[nodiscard]] glm::vec3 water_tint_of(const MaterialTable& materials);

/// It is cheap to call, because no map is painted until it is read.
[[nodiscard]] const std::shared_ptr<const MaterialTable>& builtin_materials();

}  // namespace wend
