#include <cmath>
#include <sstream>

#include <glm/gtc/quaternion.hpp>
#include <tiny_gltf.h>

#include "wend/base/failure.h"
#include "wend/exports/model.h"
#include "wend/materials/srgb.h"

#include "models/texture_files.h"
#include "tangents.h"

namespace wend {
namespace {

template <typename Of>
auto each_vertex(const Mesh& mesh, const Of& of) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Of, Vertex>>> values(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, values.begin(), of);
    return values;
}

/// Later versions of tinygltf have a member for this, and drop the extension if that is not set.
void set_light(auto& node, int light) {
    if constexpr (requires { node.light; }) {
        node.light = light;
    } else {
        node.extensions["KHR_lights_punctual"] =
            tinygltf::Value(tinygltf::Value::Object{{"light", tinygltf::Value(light)}});
    }
}

class GltfWriter {
public:
    explicit GltfWriter(const Model& model) : model_(model) {
        gltf_.asset.generator = "Wendscape";
        gltf_.buffers.emplace_back();
        gltf_.scenes.emplace_back();
        gltf_.defaultScene = 0;
    }

    void add_material(const Material& material, const TextureFiles& files) {
        tinygltf::Material& packed = gltf_.materials.emplace_back();
        tinygltf::PbrMetallicRoughness& pbr = packed.pbrMetallicRoughness;
        const glm::dvec3 colour = colour_factor_of(material);
        const bool repeats = material.mapping != Mapping::fitted;
        packed.name = material.name;
        pbr.baseColorFactor = {colour.r, colour.g, colour.b, material.opacity};
        pbr.metallicFactor = material.metalness;
        pbr.roughnessFactor = material.roughness;
        pbr.baseColorTexture.index = add_texture(files.colour, repeats);
        packed.normalTexture.index = add_texture(files.normals, repeats);
        packed.occlusionTexture.index = pbr.metallicRoughnessTexture.index =
            add_texture(files.occlusion_roughness, repeats);
        packed.doubleSided = material.is_cutout || material.is_two_sided;
        if (material.is_cutout) {
            packed.alphaMode = "MASK";
        } else if (material.opacity < 1.0F) {
            packed.alphaMode = "BLEND";
        }
        if (material.shading == Shading::emissive) {
            packed.emissiveFactor = {colour.r, colour.g, colour.b};
        }
    }

    void add_mesh(const Model::Shape& shape) {
        tinygltf::Mesh& mesh = gltf_.meshes.emplace_back();
        mesh.name = shape.name;
        for (const Model::Piece& piece : shape.pieces) {
            mesh.primitives.push_back(primitive_of(piece));
        }
    }

    void add_node(const Model::Node& node) {
        const auto index = static_cast<int>(gltf_.nodes.size());
        (node.parent ? gltf_.nodes[*node.parent].children : gltf_.scenes.front().nodes)
            .push_back(index);
        tinygltf::Node& packed = gltf_.nodes.emplace_back();
        packed.name = node.name;
        packed.mesh = node.shape ? static_cast<int>(*node.shape) : -1;
        if (node.at != glm::vec3(0.0F)) {
            packed.translation = {node.at.x, node.at.y, node.at.z};
        }
        if (node.yaw_degrees != 0.0F || node.pitch_degrees != 0.0F) {
            const glm::dquat turn =
                glm::angleAxis(glm::radians(-double{node.yaw_degrees}), glm::dvec3(0.0, 1.0, 0.0)) *
                glm::angleAxis(glm::radians(double{node.pitch_degrees}), glm::dvec3(1.0, 0.0, 0.0));
            packed.rotation = {turn.x, turn.y, turn.z, turn.w};
        }
        if (node.lens_degrees) {
            packed.camera = static_cast<int>(gltf_.cameras.size());
            tinygltf::Camera& camera = gltf_.cameras.emplace_back();
            camera.name = node.name;
            camera.type = "perspective";
            camera.perspective.yfov = glm::radians(*node.lens_degrees);
            camera.perspective.znear = 0.1;
            camera.perspective.zfar = 20'000.0;
        }
        if (node.scale != 1.0F) {
            packed.scale.assign(3, node.scale);
        }
        if (!node.tags.empty()) {
            packed.extras = tinygltf::Value(value_of(node.tags));
        }
        if (node.light) {
            set_light(packed, add_light(*node.light));
        }
    }

    [[nodiscard]] QByteArray bytes() {
        if (gltf_.buffers.front().data.size() > std::size_t{1} << 31U) {
            throw bad_input("The model is past the limit of 2 GiB, so raise --ground-error.");
        }
        std::ostringstream stream;
        tinygltf::TinyGLTF().WriteGltfSceneToStream(&gltf_, stream, false, true);
        return QByteArrayView(stream.view()).toByteArray();
    }

private:
    static tinygltf::Value::Object value_of(const Tags& tags) {
        tinygltf::Value::Object object;
        for (const auto& [key, value] : tags) {
            object[valid_utf8(key)] = tinygltf::Value(valid_utf8(value));
        }
        return object;
    }

    static std::string valid_utf8(const std::string& text) {
        return QString::fromStdString(text).toStdString();
    }

    /// Lights that are alike share one entry.
    int add_light(const Model::Light& light) {
        constexpr double candelas = 12.0;  // It gives a torch about the 50 of a real one.
        const double brightest = std::max({light.light.r, light.light.g, light.light.b});
        tinygltf::Light packed;
        const bool is_sun = light.range == 0.0F;
        packed.name = is_sun ? "sun" : "lamp";
        packed.type = is_sun ? "directional" : "point";
        packed.color = {light.light.r / brightest, light.light.g / brightest,
                        light.light.b / brightest};
        packed.intensity = is_sun ? brightest : candelas * brightest;
        packed.range = light.range;
        const auto found = std::ranges::find(gltf_.lights, packed);
        const auto index = static_cast<int>(found - gltf_.lights.begin());
        if (found == gltf_.lights.end()) {
            gltf_.lights.push_back(std::move(packed));
        }
        return index;
    }

    int add_view(std::span<const std::byte> bytes, int target) {
        std::vector<unsigned char>& data = gltf_.buffers.front().data;
        data.resize((data.size() + 3) / 4 * 4);
        tinygltf::BufferView& view = gltf_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        const auto* const first = reinterpret_cast<const unsigned char*>(bytes.data());
        data.insert(data.end(), first, first + bytes.size());
        return static_cast<int>(gltf_.bufferViews.size()) - 1;
    }

    template <typename T>
    int add_accessor(const std::vector<T>& values) {
        constexpr bool are_indices = std::is_integral_v<T>;
        tinygltf::Accessor& accessor = gltf_.accessors.emplace_back();
        accessor.bufferView = add_view(
            std::as_bytes(std::span(values)),
            are_indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.count = values.size();
        if constexpr (are_indices) {
            accessor.type = TINYGLTF_TYPE_SCALAR;
            accessor.componentType = sizeof(T) == 2 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                                                    : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        } else {
            accessor.type =
                std::array{TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}.at(
                    T::length() - 2);
            accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        }
        return static_cast<int>(gltf_.accessors.size()) - 1;
    }

    /// Returns -1, which is tinygltf's none, if the file is empty.
    int add_texture(const TextureFiles::File& file, bool repeats) {
        if (file.bytes.isEmpty()) {
            return -1;
        }
        tinygltf::Image& image = gltf_.images.emplace_back();
        image.name = file.name.substr(0, file.name.rfind('.'));
        image.mimeType = file.is_png() ? "image/png" : "image/jpeg";
        image.bufferView =
            add_view(std::as_bytes(std::span(file.bytes.constData(), file.bytes.size())), 0);
        tinygltf::Sampler& sampler = gltf_.samplers.emplace_back();
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.wrapS = sampler.wrapT =
            repeats ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        const auto index = static_cast<int>(gltf_.textures.size());
        tinygltf::Texture& texture = gltf_.textures.emplace_back();
        texture.source = texture.sampler = index;
        return index;
    }

    tinygltf::Primitive primitive_of(const Model::Piece& piece) {
        const Mesh& mesh = piece.mesh;
        tinygltf::Primitive triangles;
        triangles.mode = TINYGLTF_MODE_TRIANGLES;
        triangles.attributes["POSITION"] = add_accessor(each_vertex(mesh, &Vertex::position));
        gltf_.accessors.back().minValues = {mesh.low.x, mesh.low.y, mesh.low.z};
        gltf_.accessors.back().maxValues = {mesh.high.x, mesh.high.y, mesh.high.z};
        triangles.indices =
            mesh.vertices.size() < std::numeric_limits<std::uint16_t>::max()
                ? add_accessor(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()))
                : add_accessor(mesh.indices);
        if (piece.material) {
            const Material& material = model_.materials[*piece.material];
            triangles.material = static_cast<int>(*piece.material);
            triangles.attributes["NORMAL"] = add_accessor(each_vertex(mesh, &Vertex::normal));
            triangles.attributes["TEXCOORD_0"] = add_accessor(each_vertex(mesh, &Vertex::uv));
            if (piece.is_coloured) {
                triangles.attributes["COLOR_0"] =
                    add_accessor(each_vertex(mesh, [](const Vertex& vertex) {
                        return glm::min(linear_of(vertex.colour), 1.0F);
                    }));
            }
            if (!material.maps->normals.empty()) {
                triangles.attributes["TANGENT"] = add_accessor(tangents_of(mesh));
            }
        }
        return triangles;
    }

    const Model& model_;
    tinygltf::Model gltf_;
};

}  // namespace

QByteArray model_glb(const Model& model, const Task& task) {
    GltfWriter writer(model);
    const std::vector<TextureFiles> files = texture_files_of(model, task);
    for (std::size_t i = 0; i < files.size(); ++i) {
        writer.add_material(model.materials[i], files[i]);
    }
    for (const Model::Shape& shape : model.shapes) {
        task.report("model");
        writer.add_mesh(shape);
    }
    for (const Model::Node& node : model.nodes) {
        writer.add_node(node);
    }
    return writer.bytes();
}

}  // namespace wend
