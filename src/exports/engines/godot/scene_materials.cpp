#include "scene_materials.h"

#include "wend/files/pictures.h"
#include "wend/scene/map_layers.h"

#include "models/texture_files.h"
#include "portable_files.h"

namespace wend {
namespace {

constexpr auto scene_folder = "landscape/";

}  // namespace

void SceneMaterials::add_file(const std::string& name, const QByteArray& bytes) {
    const QString path = QString::fromStdString(scene_folder + name);
    if (std::ranges::count(files_, path, &FileContents::path) == 0) {
        files_.push_back({path, bytes});
    }
}

std::string SceneMaterials::add_picture(const std::string& name, const QByteArray& bytes,
                                        int layers, bool has_mipmaps) {
    // Left to itself, Godot would make no mipmaps, and would paint over any pixel whose alpha is 0.
    const std::string settings = layers > 1 ? fmt::format(
                                                  "importer=\"2d_array_texture\"\n"
                                                  "type=\"CompressedTexture2DArray\"\n\n"
                                                  "[params]\n\n"
                                                  "slices/horizontal=1\n"
                                                  "slices/vertical={}\n",
                                                  layers)
                                            : "importer=\"texture\"\n"
                                              "type=\"CompressedTexture2D\"\n\n"
                                              "[params]\n\n"
                                              "process/fix_alpha_border=false\n"
                                              "detect_3d/compress_to=0\n"
                                              "compress/normal_map=2\n"
                                              "roughness/mode=1\n";
    add_file(name, bytes);
    add_file(name + ".import",
             QByteArray::fromStdString(fmt::format(
                 "[remap]\n\n{}compress/mode=0\nmipmaps/generate={}\n", settings, has_mipmaps)));
    return scene_.add_external(layers > 1 ? "CompressedTexture2DArray" : "Texture2D",
                               scene_folder + name);
}

const std::array<std::string, 3>& SceneMaterials::maps_of(const Material& material) {
    const auto [entry, is_new] = maps_.try_emplace(material.name);
    if (is_new) {
        const auto [colour, normals, occlusion_roughness] = texture_files_of(material);
        std::ranges::transform(std::array{colour, normals, occlusion_roughness},
                               entry->second.begin(), [&](const TextureFiles::File& file) {
                                   return file.bytes.isEmpty() ? ""
                                                               : add_picture(file.name, file.bytes);
                               });
    }
    return entry->second;
}

std::string SceneMaterials::add_shaded(const std::string& shader, Properties parameters,
                                       const QString& preamble) {
    const std::string name = shader + ".gdshader";
    QString code = portable_text(QString::fromStdString("godot/" + name));
    add_file(name, code.replace("#include \"preamble\"", preamble).toUtf8());
    for (auto& [parameter, value] : parameters) {
        parameter.insert(0, "shader_parameter/");
    }
    parameters.insert(parameters.begin(),
                      {"shader", scene_.add_external("Shader", scene_folder + name)});
    return scene_.add_resource("ShaderMaterial", parameters);
}

std::string SceneMaterials::add_standard(const Material& material, bool is_coloured) {
    const auto& [colour, normals, occlusion_roughness] = maps_of(material);
    Properties properties{
        {"resource_name", godot_string(material.name)},
        {"albedo_color", godot_colour(colour_factor_of(material), material.opacity)},
        {"roughness", fmt::format("{}", material.roughness)},
        {"metallic", fmt::format("{}", material.metalness)},
        {"metallic_specular", "0.3"},
        {"texture_filter", "5"}};
    const auto add_if = [&](bool holds, const Properties& more) {
        properties.insert(properties.end(), more.begin(), holds ? more.end() : more.begin());
    };
    add_if(!colour.empty(), {{"albedo_texture", colour}});
    add_if(!normals.empty(), {{"normal_enabled", "true"}, {"normal_texture", normals}});
    add_if(!occlusion_roughness.empty(), {{"ao_enabled", "true"},
                                          {"ao_texture", occlusion_roughness},
                                          {"roughness_texture", occlusion_roughness},
                                          {"roughness_texture_channel", "1"},
                                          {"metallic_texture", occlusion_roughness},
                                          {"metallic_texture_channel", "2"}});
    add_if(is_coloured, {{"vertex_color_use_as_albedo", "true"}, {"vertex_color_is_srgb", "true"}});
    add_if(material.is_cutout, {{"transparency", "2"}, {"alpha_scissor_threshold", "0.5"}});
    add_if(!material.is_cutout && material.opacity < 1.0F, {{"transparency", "1"}});
    add_if(material.is_cutout || material.is_two_sided, {{"cull_mode", "2"}});
    add_if(material.shading == Shading::emissive,
           {{"emission_enabled", "true"},
            {"emission", godot_colour(colour_factor_of(material))},
            {"emission_energy_multiplier", "6.0"},
            {"emission_operator", colour.empty() ? "0" : "1"}});
    add_if(material.shading == Shading::emissive && !colour.empty(),
           {{"emission_texture", colour}});
    return scene_.add_resource("StandardMaterial3D", properties);
}

std::string SceneMaterials::add(const Material& material, bool is_coloured, float range,
                                bool is_scattered) {
    const auto [entry, is_new] = materials_.try_emplace(
        fmt::format("{} {} {} {}", material.name, is_coloured, range, is_scattered));
    if (!is_new) {
        return entry->second;
    }
    if (material.shading == Shading::water && !material.is_frozen) {
        entry->second = add_shaded(
            "water", {{"ripples", maps_of(material)[1]}, {"tint", godot_colour(material.tint)}});
    } else if ((material.is_cutout && material.translucency > 0.0F) ||
               (is_scattered && !maps_of(material)[0].empty())) {
        entry->second = add_shaded(
            "plant", {{"picture", maps_of(material)[0]},
                      {"translucency", fmt::format("{}", material.translucency)},
                      {"range", fmt::format("{:.1f}", range)},
                      {"is_scattered", fmt::format("{}", is_scattered)},
                      {"is_cutout", fmt::format("{}", material.is_cutout)},
                      // A tree gives way to its impostor all at once, and grass to nothing.
                      {"shrinks_from", material.casts_shadow ? "0.999" : "0.6"}});
    } else {
        entry->second = add_standard(material, is_coloured);
    }
    return entry->second;
}

std::string SceneMaterials::add_impostors(const Material& atlas, TreeKind kind, float range) {
    return add_shaded("impostor", {{"atlas", maps_of(atlas)[0]},
                                   {"row", fmt::format("{}.0", static_cast<int>(kind))},
                                   {"rows", fmt::format("{}.0", tree_kind_names.size())},
                                   {"range", fmt::format("{:.1f}", range)}});
}

std::string SceneMaterials::add_ground(const GroundShading& shading, float shadow_metres) {
    return add_shaded(
        "ground",
        {{"maps", add_picture("ground_maps.png", png_of(image_with_alpha_of(shading.maps)),
                              glsl::map_layer_count)},
         {"outer_maps",
          add_picture("ground_outer_maps.png", png_of(image_with_alpha_of(shading.outer_maps)),
                      glsl::map_layer_count)},
         {"layer_colours", add_picture("ground_colours.jpg", jpeg_of(image_of(shading.colours)),
                                       GroundShading::layer_count)},
         {"layer_normals", add_picture("ground_normals.jpg", jpeg_of(image_of(shading.normals)),
                                       GroundShading::layer_count)},
         {"noise_map", add_picture("ground_noise.png", png_of(image_with_alpha_of(shading.noise)))},
         {"shadow_range", fmt::format("{:.1f}", shadow_metres)}},
        ground_glsl(shading));
}

std::string SceneMaterials::add_sky(const SkyPanorama& panorama) {
    return add_shaded(
        "sky", {{"panorama", add_picture("sky.jpg", jpeg_of(image_of(panorama.picture)), 1, false)},
                {"white", fmt::format("{:.1f}", SkyPanorama::white)}});
}

std::string SceneMaterials::add_script(const std::string& name) {
    add_file(name, portable_text(QString::fromStdString("godot/" + name)).toUtf8());
    return scene_.add_external("Script", scene_folder + name);
}

}  // namespace wend
