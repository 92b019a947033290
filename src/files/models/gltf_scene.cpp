#include "gltf_scene.h"

#include <array>
#include <map>
#include <vector>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "wend/base/failure.h"
#include "wend/files/models.h"
#include "wend/materials/srgb.h"

#include "gltf_materials.h"
#include "gltf_primitive.h"

namespace wend {
namespace {

void require_known_extensions(GltfFile& file) {
    constexpr std::array<std::string_view, 7> known{"KHR_draco_mesh_compression",
                                                    "KHR_texture_transform",
                                                    "KHR_mesh_quantization",
                                                    "KHR_materials_unlit",
                                                    "KHR_materials_emissive_strength",
                                                    "KHR_lights_punctual",
                                                    "EXT_texture_webp"};
    for (const JsonField& extension : file.list("extensionsRequired")) {
        if (std::ranges::count(known, extension.text()) == 0) {
            throw bad_input(
                "it needs the extension {}, which is not read here, so export it without.",
                extension.text());
        }
    }
}

glm::mat4 transform_of(const JsonField& node) {
    const glm::vec4 turn = numbers_or(node, "rotation", glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
    return numbers_or(
        node, "matrix",
        glm::translate(glm::mat4(1.0F), numbers_or(node, "translation", glm::vec3(0.0F))) *
            glm::scale(glm::mat4_cast(glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z))),
                       numbers_or(node, "scale", glm::vec3(1.0F))));
}

/// A file need not have a scene, and its model is then all the nodes that have no parent.
std::vector<int> root_nodes_of(GltfFile& file) {
    std::vector<int> roots;
    if (const JsonField root = file.root(); !file.list("scenes").empty()) {
        const JsonField& scene =
            root.has("scene") ? file.item("scenes", root["scene"]) : file.list("scenes").front();
        for (const JsonField& index : scene.items_of("nodes")) {
            roots.push_back(file.index_in("nodes", index));
        }
        return roots;
    }
    std::vector<bool> has_parent(file.list("nodes").size());
    for (const JsonField& node : file.list("nodes")) {
        for (const JsonField& child : node.items_of("children")) {
            has_parent[file.index_in("nodes", child)] = true;
        }
    }
    for (int node = 0; node < std::ssize(has_parent); ++node) {
        roots.insert(roots.end(), has_parent[node] ? 0 : 1, node);
    }
    return roots;
}

/// Returns where each mesh of the scene stands, as often as it does.
std::map<int, std::vector<glm::mat4>> mesh_instances_of(GltfFile& file) {
    struct Visit {
        int node;
        glm::mat4 outer;
        int depth;
    };
    std::vector<Visit> waiting;
    for (const int root : root_nodes_of(file)) {
        waiting.push_back({root, glm::mat4(1.0F), 1});
    }

    std::map<int, std::vector<glm::mat4>> instances;
    std::vector<bool> is_visited(file.list("nodes").size());
    while (!waiting.empty()) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const JsonField& node = file.list("nodes")[visit.node];
        if (is_visited[visit.node]) {
            throw bad_input("{} is inside itself or has two parents, so the model is damaged.",
                            node.place());
        }
        if (visit.depth > max_model_depth) {
            throw bad_input("its nodes are nested deeper than the limit of {}.", max_model_depth);
        }
        is_visited[visit.node] = true;
        const glm::mat4 transform = visit.outer * transform_of(node);
        if (node.has("mesh")) {
            // A skinned mesh is left in the pose that it was modelled in.
            instances[file.index_in("meshes", node["mesh"])].push_back(
                node.has("skin") ? glm::mat4(1.0F) : transform);
        }
        for (const JsonField& child : node.items_of("children")) {
            waiting.push_back({file.index_in("nodes", child), transform, visit.depth + 1});
        }
    }
    return instances;
}

void require_few_enough(GltfFile& file, const std::map<int, std::vector<glm::mat4>>& instances) {
    GltfCounts all;
    for (const auto& [mesh, transforms] : instances) {
        for (const JsonField& primitive : file.list("meshes")[mesh]["primitives"].items()) {
            const GltfCounts counts = counts_of(file, primitive);
            all.vertices += counts.vertices * std::ssize(transforms);
            all.triangles += counts.triangles * std::ssize(transforms);
            if (all.triangles > max_model_triangles ||
                all.vertices * std::int64_t{sizeof(Vertex)} > max_model_bytes) {
                throw bad_input(
                    "it is past the limit of {} million triangles and {} MiB once unpacked, so "
                    "decimate it.",
                    max_model_triangles / 1'000'000, max_model_bytes >> 20);
            }
        }
    }
}

/// It has no normals if the primitive has none.
Mesh mesh_of(GltfFile& file, const JsonField& primitive, const GltfMaterial& material) {
    const std::array<std::string, 4> names{"POSITION", "NORMAL", "COLOR_0",
                                           fmt::format("TEXCOORD_{}", material.uv_set)};
    GltfPrimitive read = read_primitive(file, primitive, names);
    const auto value_of = [](const GltfValues& values, std::size_t i, glm::vec3 absent) {
        return i < values.size() && glm::length(glm::vec3(values[i])) < 1e12F ? glm::vec3(values[i])
                                                                              : absent;
    };
    const GltfValues& positions = read.attributes[names[0]];
    const GltfValues& normals = read.attributes[names[1]];
    const GltfValues& colours = read.attributes[names[2]];
    const GltfValues& uvs = read.attributes[names[3]];

    Mesh mesh{.indices = std::move(read.triangles)};
    for (std::size_t i = 0; i < positions.size(); ++i) {
        mesh.vertices.push_back(
            {.position = positions[i],
             .normal = value_of(normals, i, glm::vec3(0.0F)),
             .colour = colours.empty() ? untinted : srgb_of(value_of(colours, i, glm::vec3(1.0F))),
             .uv = material.uv_transform *
                   glm::vec3(glm::vec2(value_of(uvs, i, glm::vec3(0.0F))), 1.0F)});
    }
    return mesh;
}

/// A triangle that lacks normals is flat, and one with no area is left out.
void append_placed(Mesh& whole, const Mesh& mesh, const glm::mat4& transform) {
    constexpr float farthest = 1e6F;
    const glm::mat3 axes(transform);
    const float hand = glm::determinant(axes) < 0.0F ? -1.0F : 1.0F;
    const glm::mat3 for_normals =
        hand * glm::mat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                         glm::cross(axes[0], axes[1]));
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (Vertex vertex : mesh.vertices) {
        vertex.position = transform * glm::vec4(vertex.position, 1.0F);
        if (!(glm::length(vertex.position) < farthest)) {
            throw bad_input("a vertex is no number, or is over {} km from the origin.",
                            farthest / 1000.0F);
        }
        vertex.normal = glm::normalize(for_normals * vertex.normal);
        whole.vertices.push_back(vertex);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        std::array corners{first + mesh.indices[i], first + mesh.indices[i + 1],
                           first + mesh.indices[i + 2]};
        std::swap(corners[1], corners[hand < 0.0F ? 2 : 1]);
        const auto position = [&](std::size_t corner) {
            return glm::dvec3(whole.vertices[corners.at(corner)].position);
        };
        const glm::dvec3 area = glm::cross(position(1) - position(0), position(2) - position(0));
        if (glm::length(area) < 1e-18) {
            continue;
        }
        for (std::uint32_t corner : corners) {
            if (Vertex vertex = whole.vertices[corner];
                !(std::abs(glm::length(vertex.normal) - 1.0F) < 0.01F)) {
                vertex.normal = glm::normalize(area);
                corner = whole.add(vertex);
            }
            whole.indices.push_back(corner);
        }
    }
}

}  // namespace

std::shared_ptr<const PropModel> decode_gltf(const std::string& bytes, GltfFile::Fetch fetch) {
    GltfFile file(bytes, std::move(fetch));
    require_known_extensions(file);
    const std::map<int, std::vector<glm::mat4>> instances = mesh_instances_of(file);
    require_few_enough(file, instances);

    GltfMaterials materials(file);
    std::vector<std::pair<Mesh, std::shared_ptr<const Material>>> pieces;
    std::map<const Material*, std::size_t> places;
    for (const auto& [index, transforms] : instances) {
        for (const JsonField& primitive : file.list("meshes")[index]["primitives"].items()) {
            if (counts_of(file, primitive).triangles == 0) {
                continue;
            }
            const GltfMaterial& material = materials.of(primitive);
            const auto [place, is_new] = places.try_emplace(material.material.get(), pieces.size());
            if (is_new) {
                pieces.emplace_back(Mesh{}, material.material);
            }
            const Mesh mesh = mesh_of(file, primitive, material);
            for (const glm::mat4& transform : transforms) {
                append_placed(pieces[place->second].first, mesh, transform);
            }
        }
    }
    std::erase_if(pieces, [](const auto& piece) { return piece.first.indices.empty(); });
    if (pieces.empty()) {
        throw bad_input("it has no triangles to show.");
    }
    for (auto& [mesh, material] : pieces) {
        mesh = welded(mesh);
    }
    return std::make_shared<const PropModel>(prop_model_of(std::move(pieces)));
}

}  // namespace wend
