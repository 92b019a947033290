#pragma once

#include "wend/baking/realtime.h"
#include "wend/files/bytes.h"

#include "scene_file.h"

namespace wend {

/// Adds materials to a scene, and gathers the pictures and the shaders that lie beside it. Each
/// function returns the value by which to refer to what it adds.
class SceneMaterials {
public:
    static constexpr float unlimited_range = 1e6F;

    explicit SceneMaterials(SceneFile& scene) : scene_(scene) {}

    /// A plant fades out toward `range` metres. Each copy of one that `is_scattered` has a tint.
    std::string add(const Material& material, bool is_coloured = false,
                    float range = unlimited_range, bool is_scattered = false);

    /// They fade in as the trees' meshes fade out, toward `range` metres.
    std::string add_impostors(const Material& atlas, TreeKind kind, float range);

    std::string add_ground(const GroundShading& shading, float shadow_metres);
    std::string add_sky(const SkyPanorama& panorama);
    std::string add_script(const std::string& name);

    [[nodiscard]] std::vector<FileContents> files() && { return std::move(files_); }

private:
    /// They are the colour map, the normals, and the occlusion and roughness. One that is absent is
    /// empty.
    const std::array<std::string, 3>& maps_of(const Material& material);

    std::string add_standard(const Material& material, bool is_coloured);
    std::string add_shaded(const std::string& shader, Properties parameters,
                           const QString& preamble = {});
    std::string add_picture(const std::string& name, const QByteArray& bytes, int layers = 1,
                            bool has_mipmaps = true);
    void add_file(const std::string& name, const QByteArray& bytes);

    SceneFile& scene_;
    std::vector<FileContents> files_;
    std::map<std::string, std::array<std::string, 3>> maps_;
    std::map<std::string, std::string> materials_;
};

}  // namespace wend
