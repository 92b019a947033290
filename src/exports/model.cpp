#include "wend/exports/model.h"

#include <cmath>
#include <sstream>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "wend/scene/maze_meshes.h"

namespace wend {
namespace {

/// Returns the accessor's index.
template <typename T>
int add_array(tinygltf::Model& model, const std::vector<T>& values) {
    constexpr bool indices = std::is_integral_v<T>;
    std::vector<unsigned char>& data = model.buffers.front().data;
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = values.size() * sizeof(T);
    view.target = indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER;
    const auto* const bytes = reinterpret_cast<const unsigned char*>(values.data());
    data.insert(data.end(), bytes, bytes + view.byteLength);

    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = static_cast<int>(model.bufferViews.size()) - 1;
    accessor.count = values.size();
    accessor.type = indices ? TINYGLTF_TYPE_SCALAR : TINYGLTF_TYPE_VEC3;
    accessor.componentType =
        indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    return accessor.bufferView;
}

int add_mesh(tinygltf::Model& model, const Mesh& mesh, int material) {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    for (const Vertex& vertex : mesh.vertices) {
        positions.push_back(vertex.position);
        normals.push_back(vertex.normal);
    }
    tinygltf::Primitive triangles;
    triangles.mode = TINYGLTF_MODE_TRIANGLES;
    triangles.material = material;
    triangles.attributes["POSITION"] = add_array(model, positions);
    model.accessors.back().minValues = {mesh.low.x, mesh.low.y, mesh.low.z};
    model.accessors.back().maxValues = {mesh.high.x, mesh.high.y, mesh.high.z};
    triangles.attributes["NORMAL"] = add_array(model, normals);
    triangles.indices = add_array(model, mesh.indices);
    model.meshes.emplace_back().primitives = {triangles};
    return static_cast<int>(model.meshes.size()) - 1;
}

void add_material(tinygltf::Model& model, std::string_view name, Colour colour) {
    const auto linear = [](std::uint8_t encoded) {
        return std::pow((encoded / 255.0 + 0.055) / 1.055, 2.4);
    };
    tinygltf::Material& material = model.materials.emplace_back();
    material.name = name;
    material.pbrMetallicRoughness.baseColorFactor = {linear(colour.r), linear(colour.g),
                                                     linear(colour.b), 1.0};
    material.pbrMetallicRoughness.metallicFactor = 0.0;
}

tinygltf::Node& add_node(tinygltf::Model& model, std::string name) {
    model.scenes.front().nodes.push_back(static_cast<int>(model.nodes.size()));
    model.nodes.emplace_back().name = std::move(name);
    return model.nodes.back();
}

}  // namespace

QByteArray model_glb(const Maze& maze) {
    require_standing(maze);
    const Footprint footprint = footprint_of(maze);
    tinygltf::Model model;
    model.asset.generator = "Wendscape";
    model.buffers.emplace_back();
    model.scenes.emplace_back().name = maze.name;
    model.defaultScene = 0;
    add_material(model, "gravel", gravel_colour);
    add_material(model, wall_style_names.at(static_cast<std::size_t>(maze.walls.style)),
                 colour_of(maze.walls.style));

    int chunks = 0;
    for (const Part& part : mesh_maze(footprint, maze.walls)) {
        if (part.material == Material::shade) {
            continue;
        }
        const bool is_floor = part.material == Material::gravel;
        add_node(model, is_floor ? "floor" : fmt::format("walls_{}", ++chunks)).mesh =
            add_mesh(model, *part.mesh, is_floor ? 0 : 1);
    }
    const auto mark = [&](std::string name, const std::optional<glm::vec2>& at) {
        if (at) {
            add_node(model, std::move(name)).translation = {at->x, 0.0, at->y};
        }
    };
    const Survey found = survey(maze, {}, &footprint);
    mark("start", found.start);
    mark("goal", found.goal);
    for (std::size_t i = 0; i < found.entrances.size(); ++i) {
        mark(fmt::format("entrance_{}", i + 1), found.entrances[i].at);
    }

    std::ostringstream bytes;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, bytes, false, true);
    return QByteArray::fromStdString(bytes.str());
}

}  // namespace wend
