#include "wend/materials/table.h"

#include <algorithm>

#include <fmt/format.h>

#include "builtin.h"
#include "cached_maps.h"

namespace wend {
namespace {

GroundLayers builtin_ground() {
    const auto turf = [](MaterialId material) {
        return GroundLayer{
            .material = material, .macro_colour = 0.45F, .macro_relief = 0.3F, .blades = 1.0F};
    };
    return {.layers = {turf(MaterialId::grass), turf(MaterialId::upland),
                       GroundLayer{.material = MaterialId::woodland,
                                   .edge = {0.0F, 1.0F, 0.8F},
                                   .macro_colour = 0.5F,
                                   .macro_relief = 0.2F,
                                   .blades = 0.6F},
                       GroundLayer{.material = MaterialId::heath,
                                   .edge = {0.05F, 0.95F, 1.6F},
                                   .macro_colour = 0.6F,
                                   .macro_relief = 0.3F,
                                   .blades = 0.55F,
                                   .blade_brightness = 1.35F},
                       GroundLayer{.material = MaterialId::sand,
                                   .edge = {0.3F, 0.6F, 1.0F},
                                   .macro_colour = 0.3F},
                       GroundLayer{.material = MaterialId::shingle,
                                   .edge = {0.15F, 0.7F, 0.9F},
                                   .macro_colour = 0.6F,
                                   .macro_relief = 0.4F},
                       GroundLayer{.material = MaterialId::rock,
                                   .edge = {0.3F, 0.55F, 1.3F},
                                   .cliff_size = 46.0F},
                       GroundLayer{.material = MaterialId::snow,
                                   .edge = {0.22F, 0.72F, 0.7F},
                                   .macro_relief = 0.15F}},
            .macro = MaterialId::heath,
            .macro_size = 17.0F};
}

MaterialTable builtin_table() {
    MaterialTable table{.ground = builtin_ground()};
#define WEND_ROW(entry) table.materials.emplace_back(entry##_material()).name = #entry;
    WEND_MATERIALS(WEND_ROW)
#undef WEND_ROW
    for (Material& material : table.materials) {
        material.maps = cached_on_disk(material.name, material.maps);
    }
    return table;
}

}  // namespace

MaterialId MaterialTable::add(Material material) {
    const std::string wanted = material.name;
    for (int copy = 2; find(material.name); ++copy) {
        material.name = fmt::format("{}_{}", wanted, copy);
    }
    materials.push_back(std::move(material));
    return static_cast<MaterialId>(materials.size() - 1);
}

std::optional<MaterialId> MaterialTable::find(std::string_view name) const {
    const auto found = std::ranges::find(materials, name, &Material::name);
    if (found == materials.end()) {
        return std::nullopt;
    }
    return static_cast<MaterialId>(found - materials.begin());
}

glm::vec3 water_tint_of(const MaterialTable& materials) {
    return materials[MaterialId::water].tint / (*builtin_materials())[MaterialId::water].tint;
}

const std::shared_ptr<const MaterialTable>& builtin_materials() {
    static const auto table = std::make_shared<const MaterialTable>(builtin_table());
    return table;
}

}  // namespace wend
