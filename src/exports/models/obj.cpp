#include <QRegularExpression>

#include <glm/mat3x3.hpp>

#include "wend/base/failure.h"
#include "wend/exports/model.h"

#include "models/sidecar_files.h"
#include "models/text.h"
#include "models/texture_files.h"

namespace wend {
namespace {

/// OBJ has no quoting, and a space, a line end, a backslash or a hash each mean something.
std::string word_of(const std::string& name) {
    static const QRegularExpression special(R"([\p{Z}\p{C}\\#])");
    return QString::fromStdString(name).replace(special, "_").toStdString();
}

QByteArray materials_of(const Model& model, SidecarFiles& sidecars, const Task& task) {
    const std::vector<TextureFiles> files = texture_files_of(model, task);
    Text text;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Material& material = model.materials[i];
        const glm::vec3 colour = colour_factor_of(material);
        const float smoothness = 1.0F - material.roughness;
        text.line("newmtl {}", material.name);
        text.line("Kd {:.4f} {:.4f} {:.4f}", colour.r, colour.g, colour.b);
        text.line("Ks {0:.2f} {0:.2f} {0:.2f}", 0.5F * smoothness);
        text.line("Ns {:.1f}", 1000.0F * smoothness * smoothness);
        text.line("d {:.3f}", material.opacity);
        if (material.shading == Shading::emissive) {
            text.line("Ke {:.4f} {:.4f} {:.4f}", colour.r, colour.g, colour.b);
        }
        if (const auto& [name, bytes] = files[i].colour; !bytes.isEmpty()) {
            const std::string file = sidecars.add('_' + name, bytes);
            text.line("map_Kd {}", file);
            if (material.is_cutout) {
                text.line("map_d {}", file);
            }
        }
        if (const auto& [name, bytes] = files[i].normals; !bytes.isEmpty()) {
            text.line("norm {}", sidecars.add('_' + name, bytes));
        }
        text.line("");
    }
    return text.bytes();
}

/// OBJ cannot share a mesh, so it holds every copy of a prop in full.
void require_few_enough_copies(const Model& model) {
    constexpr std::size_t most = 10'000'000;
    std::size_t triangles = 0;
    for (const Model::Node& node : model.nodes) {
        if (node.shape && model.shapes[*node.shape].name != node.name) {
            for (const Model::Piece& piece : model.shapes[*node.shape].pieces) {
                triangles += piece.mesh.indices.size() / 3;
            }
        }
    }
    if (triangles > most) {
        throw bad_input(
            "The props are past the limit of {} million triangles in an OBJ, so export a glb, in "
            "which copies share a mesh.",
            most / 1'000'000);
    }
}

/// `first` is the number of its first vertex in the file.
void write_mesh(Text& text, const Mesh& mesh, const glm::mat4& transform, std::size_t first) {
    for (const Vertex& vertex : mesh.vertices) {
        const glm::vec3 at = transform * glm::vec4(vertex.position, 1.0F);
        const glm::vec3 normal = glm::normalize(glm::mat3(transform) * vertex.normal);
        text.line("v {:.3f} {:.3f} {:.3f}", at.x, at.y, at.z);
        text.line("vt {:.5f} {:.5f}", vertex.uv.x, 1.0F - vertex.uv.y);
        text.line("vn {:.3f} {:.3f} {:.3f}", normal.x, normal.y, normal.z);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        text.line("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}", first + mesh.indices[i],
                  first + mesh.indices[i + 1], first + mesh.indices[i + 2]);
    }
}

}  // namespace

std::vector<FileContents> model_obj(const Model& model, const QString& path, const Task& task) {
    require_few_enough_copies(model);
    SidecarFiles sidecars(path);
    Text text;
    text.line("# Wendscape. Metres: X east, Y up and Z south.");
    text.line("mtllib {}", sidecars.add(".mtl", materials_of(model, sidecars, task)));
    std::size_t next_vertex = 1;
    std::optional<std::size_t> last_group;
    for (const Model::Node& node : model.nodes) {
        const glm::mat4 transform = model.transform_of(node);
        if (!node.shape) {
            continue;
        }
        task.report("model", static_cast<float>(&node - model.nodes.data()) /
                                 static_cast<float>(model.nodes.size()));
        // Trees or props, whose shapes are named for their kind, are one object for each group.
        const Model::Shape& shape = model.shapes[*node.shape];
        if (shape.name == node.name) {
            text.line("o {}", word_of(node.name));
        } else if (node.parent && std::exchange(last_group, node.parent) != node.parent) {
            text.line("o {}", word_of(model.nodes[*node.parent].name));
        }
        for (const auto& [mesh, material, is_coloured] : shape.pieces) {
            if (material) {
                text.line("usemtl {}", model.materials[*material].name);
            }
            write_mesh(text, mesh, transform, next_vertex);
            next_vertex += mesh.vertices.size();
        }
    }
    return std::move(sidecars).with(text.bytes());
}

}  // namespace wend
