#include "web_materials.h"

#include "wend/base/parallel.h"

namespace wend {

std::string WebMaterials::add(const Material& material, bool is_coloured) {
    std::string key = material.name + (is_coloured ? " coloured" : "");
    wanted_.try_emplace(key, material, is_coloured);
    return key;
}

nlohmann::json WebMaterials::take_table(BlobStore& store) {
    std::vector<Encoded*> outdated;
    for (const auto& [key, wanted] : wanted_) {
        const Material& material = wanted.first;
        const auto [entry, is_new] = encoded_.try_emplace(material.name, Encoded{material, {}});
        Encoded& known = entry->second;
        if (is_new || &*known.material.maps != &*material.maps ||
            known.material.tint != material.tint) {
            known.material = material;
            outdated.push_back(&known);
        }
    }
    std::ranges::sort(outdated);
    outdated.erase(std::ranges::unique(outdated).begin(), outdated.end());
    parallel_for(static_cast<int>(outdated.size()),
                 [&](int i) { outdated[i]->files = texture_files_of(outdated[i]->material); });

    nlohmann::json table = nlohmann::json::object();
    for (const auto& [key, wanted] : std::exchange(wanted_, {})) {
        const auto& [material, is_coloured] = wanted;
        const TextureFiles& files = encoded_.at(material.name).files;
        const bool is_water = material.shading == Shading::water && !material.is_frozen;
        table[key] = {{"colourMap", store.add_file(files.colour.bytes)},
                      {"normalMap", store.add_file(files.normals.bytes)},
                      {"occlusionMap", store.add_file(files.occlusion_roughness.bytes)},
                      {"colour", json_of(is_water ? material.tint : colour_factor_of(material))},
                      {"isWater", is_water},
                      {"isColoured", is_coloured},
                      {"isCutout", material.is_cutout},
                      {"isTwoSided", material.is_cutout || material.is_two_sided},
                      {"glows", material.shading == Shading::emissive},
                      {"castsShadow", material.casts_shadow},
                      {"translucency", material.translucency}};
    }
    return table;
}

}  // namespace wend
