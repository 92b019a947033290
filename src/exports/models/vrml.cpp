// Writes VRML97, which ISO/IEC 14772-1:1997 defines.

#include <QRegularExpression>
#include <QUrl>
#include <set>

#include <fmt/ranges.h>

#include "wend/exports/model.h"
#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"
#include "wend/scene/sky.h"
#include "wend/world/body.h"

#include "models/sidecar_files.h"
#include "models/text.h"
#include "models/texture_files.h"

namespace wend {
namespace {

std::string quoted(const std::string& name) {
    static const QRegularExpression special(R"((["\\]))");
    return '"' +
           QString::fromStdString(name).simplified().replace(special, R"(\\1)").toStdString() + '"';
}

class VrmlWriter {
public:
    VrmlWriter(const Model& model, const QString& path, const Task& task)
        : model_(model), sidecars_(path), textures_(texture_files_of(model, task)) {
        text_.line("#VRML V2.0 utf8");
        text_.line("# Wendscape. Metres: X east, Y up and Z south.");
        text_.line(
            R"(NavigationInfo {{ type ["WALK" "ANY"] speed {} avatarSize [0.25 {} 0.5] headlight FALSE }})",
            walking_speed, eye_height);
        text_.line("Background {{ skyColor [0.35 0.55 0.85, 0.75 0.83 0.92] skyAngle [1.57] }}");
    }

    /// The sky is four weak lamps. Some viewers add ambient light to a picture without the
    /// picture's colour, which washes it out, so there is none of that.
    void add_daylight(glm::vec3 to_light) {
        const auto add_lamp = [&](glm::vec3 from, float intensity) {
            text_.line("DirectionalLight {{ direction {:.3f} {:.3f} {:.3f} intensity {} }}",
                       -from.x, -from.y, -from.z, intensity);
        };
        add_lamp(to_light, 0.75F);
        for (const glm::vec2 way : grid_sides) {
            add_lamp(glm::normalize(glm::vec3(way.x, 0.3F, way.y)), 0.45F);
        }
    }

    void add_overview(const Heightfield& ground) {
        const glm::vec2 size = ground.bounds().size();
        text_.line(
            R"(Viewpoint {{ description "Overview" position {} {} {} orientation 1 0 0 -0.6 }})",
            size.x / 2.0F,
            std::ranges::max(ground.heights.values()) + 0.5F * ground.bounds().longest_side(),
            size.y / 2.0F + 0.9F * ground.bounds().longest_side());
    }

    void add_grid(const Heightfield& ground, std::size_t material, const Task& task) {
        text_.line("DEF {} Shape {{", identifier_of("ground"));
        add_appearance(material);
        text_.line(
            "geometry ElevationGrid {{ xDimension {} zDimension {} xSpacing {} zSpacing {} "
            "creaseAngle 3.14 height [",
            ground.heights.width(), ground.heights.height(), ground.spacing, ground.spacing);
        for (int row = 0; row < ground.heights.height(); ++row) {
            task.report("ground",
                        static_cast<float>(row) / static_cast<float>(ground.heights.height()));
            text_.line("{:.3f}",
                       fmt::join(ground.heights.values().subspan(ground.heights.index_of({0, row}),
                                                                 ground.heights.width()),
                                 " "));
        }
        text_.line("] }} }}");
    }

    /// Nodes are not nested, since each is given its whole transform.
    void add_node(const Model::Node& node) {
        const glm::mat4 transform = model_.transform_of(node);
        const float turn = std::atan2(transform[2].x, transform[2].z);
        if (node.is_viewpoint) {
            text_.line(
                "DEF {} Viewpoint {{ description {} position {:.3f} {:.3f} {:.3f} orientation 0 1 "
                "0 {:.6f} }}",
                identifier_of(node.name), quoted(node.name), transform[3].x,
                transform[3].y + eye_height, transform[3].z, turn);
            return;
        }
        text_.line(
            "DEF {0} Transform {{ translation {1:.3f} {2:.3f} {3:.3f} rotation 0 1 0 {4:.6f} scale "
            "{5:.3f} {5:.3f} {5:.3f} children [",
            identifier_of(node.name), transform[3].x, transform[3].y, transform[3].z, turn,
            node.scale);
        for (std::size_t i = 0; node.shape && i < model_.shapes[*node.shape].pieces.size(); ++i) {
            if (is_first_use(fmt::format("shape{}_{}", *node.shape, i))) {
                add_shape(model_.shapes[*node.shape].pieces[i]);
            }
        }
        text_.line("] }}");
    }

    [[nodiscard]] std::vector<FileContents> files() && {
        return std::move(sidecars_).with(text_.bytes());
    }

private:
    /// It begins with an underscore, so that it is no keyword and none of our own.
    std::string identifier_of(const std::string& name) {
        static const QRegularExpression special(R"([^\p{L}\p{N}_])");
        std::string word = '_' + QString::fromStdString(name).replace(special, "_").toStdString();
        while (!defined_.insert(word).second) {
            word += '_';
        }
        return word;
    }

    /// Begins the definition of `name` and returns true, or refers to it if it is already defined.
    bool is_first_use(const std::string& name) {
        const bool is_first = defined_.insert(name).second;
        text_.line("{} {}", is_first ? "DEF" : "USE", name);
        return is_first;
    }

    void add_appearance(std::size_t index) {
        const Material& material = model_.materials[index];
        text_.line("appearance");
        if (!is_first_use(material.name + "_finish")) {
            return;
        }
        const glm::vec3 colour = channels_of(srgb_of(colour_factor_of(material)));
        text_.line(
            "Appearance {{ material Material {{ {}Color {:.3f} {:.3f} {:.3f} ambientIntensity 0 "
            "transparency {:.3f} }}",
            material.shading == Shading::emissive ? "emissive" : "diffuse", colour.r, colour.g,
            colour.b, 1.0F - material.opacity);
        if (const auto& [name, bytes] = textures_[index].colour; !bytes.isEmpty()) {
            const QString file = QString::fromStdString(sidecars_.add('_' + name, bytes));
            text_.line(R"(texture ImageTexture {{ url "{}" }})",
                       QUrl::toPercentEncoding(file).toStdString());
            // A picture's t runs up it, and both our v and a grid's own run down.
            text_.line("textureTransform TextureTransform {{ scale 1 -1 }}");
        }
        text_.line("}}");
    }

    void add_shape(const Model::Piece& piece) {
        const Mesh& mesh = piece.mesh;
        text_.line("Shape {{");
        if (piece.material) {
            add_appearance(*piece.material);
        }
        const bool is_card = piece.material && (model_.materials[*piece.material].is_cutout ||
                                                model_.materials[*piece.material].is_two_sided);
        text_.line("geometry IndexedFaceSet {{ solid {} coord Coordinate {{ point [",
                   is_card ? "FALSE" : "TRUE");
        for (const Vertex& vertex : mesh.vertices) {
            text_.line("{:.3f} {:.3f} {:.3f},", vertex.position.x, vertex.position.y,
                       vertex.position.z);
        }
        text_.line("] }} normal Normal {{ vector [");
        for (const Vertex& vertex : mesh.vertices) {
            text_.line("{:.3f} {:.3f} {:.3f},", vertex.normal.x, vertex.normal.y, vertex.normal.z);
        }
        text_.line("] }} texCoord TextureCoordinate {{ point [");
        for (const Vertex& vertex : mesh.vertices) {
            text_.line("{:.4f} {:.4f},", vertex.uv.x, vertex.uv.y);
        }
        text_.line("] }} coordIndex [");
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            text_.line("{} {} {} -1", mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]);
        }
        text_.line("] }} }}");
    }

    const Model& model_;
    SidecarFiles sidecars_;
    std::vector<TextureFiles> textures_;
    Text text_;
    std::set<std::string> defined_;
};

}  // namespace

std::vector<FileContents> model_vrml(const Model& model, const World& world,
                                     std::optional<std::size_t> grid_material, const QString& path,
                                     const Task& task) {
    VrmlWriter writer(model, path, task);
    writer.add_daylight(sky_of(world.project.weather).to_light);
    writer.add_overview(world.ground());
    if (grid_material) {
        writer.add_grid(world.ground(), *grid_material, task);
    }
    for (const Model::Node& node : model.nodes) {
        task.report("model");
        writer.add_node(node);
    }
    return std::move(writer).files();
}

}  // namespace wend
