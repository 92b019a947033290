#include "wend/baking/props.h"

#include <cctype>

#include "wend/scene/props.h"

#include "hulls.h"
#include "landmarks.h"
#include "pieces.h"

namespace wend {
namespace {

/// Files and identifiers are named after materials, so an artist's name is made plain.
std::string plain_name_of(std::string name) {
    constexpr std::size_t longest = 40;
    name.resize(std::min(name.size(), longest));
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter > 127 || std::isalnum(letter) == 0; }, '_');
    return name;
}

std::vector<Model::Piece> pieces_of(Model& model, const World& world, const PropForm& form) {
    std::vector<Model::Piece> pieces;
    const std::shared_ptr<const PropModel> prop = model_of(form);
    for (const PropModel::Piece& piece : prop->lods.front().pieces) {
        Material material = piece.material_in(world.materials());
        if (piece.own) {
            material.name = fmt::format("own_{}", plain_name_of(material.name));
            while (std::ranges::count(model.materials, material.name, &Material::name) > 0) {
                material.name =
                    fmt::format("own_{}_{}", model.materials.size(), material.name.substr(4));
            }
            pieces.push_back({*piece.mesh, model.add_material(material)});
        } else {
            const bool glows = piece.material == MaterialId::lantern_glass;
            material.shading = glows ? Shading::emissive : material.shading;
            pieces.push_back(piece_of(model, *piece.mesh, material));
        }
        const auto is_tinted = [](const Vertex& vertex) {
            return linear_of(vertex.colour) != linear_of(untinted);
        };
        pieces.back().is_coloured = material.shading == Shading::lit &&
                                    (piece.own || !material.maps->colour.empty()) &&
                                    std::ranges::any_of(piece.mesh->vertices, is_tinted);
    }
    return pieces;
}

/// Each solid that stops a walker gets a box.
std::vector<Mesh> hulls_of_prop(const PlacedProp& placed, const PropModel& prop) {
    std::vector<Mesh> hulls;
    for (const PropModel::Solid& solid : prop.solids) {
        if (placed.is_stopped_by(solid)) {
            const Capsule plan = solid.plan.placed(placed.placement(), placed.scale);
            const glm::vec2 along = plan.from == plan.to ? placed.placement().turn({1.0F, 0.0F})
                                                         : glm::normalize(plan.to - plan.from);
            const std::array sides{2.0F * plan.reach() * along,
                                   2.0F * plan.radius * quarter_turn(along)};
            Mesh& hull = hulls.emplace_back();
            add_block(hull, plan.centre() - (sides[0] + sides[1]) / 2.0F, sides,
                      placed.at.y + placed.scale * glm::vec2(solid.bottom, solid.top));
            for (Vertex& vertex : hull.vertices) {
                vertex = {.position = vertex.position};
            }
        }
    }
    return hulls;
}

}  // namespace

std::map<ObjectId, const Prop*> props_by_id(const Project& project) {
    std::map<ObjectId, const Prop*> props;
    for (const Prop& prop : project.all<Prop>()) {
        props[prop.id] = &prop;
    }
    return props;
}

std::string name_of_copy(const Prop& prop, glm::vec3 at) {
    return prop.rule ? name_with_place(prop.name, at) : prop.name;
}

void add_props(Model& model, const World& world, Hulls hulls, glm::vec3 origin) {
    const PropLayout& layout = *world.props;
    const std::map<ObjectId, const Prop*> props = props_by_id(world.project);
    std::map<ObjectId, std::size_t> groups;
    std::vector<std::optional<std::size_t>> shapes(layout.forms().size());

    for (const PlacedProp& placed : layout.all()) {
        const Prop& prop = *props.at(placed.handle.prop);
        const PropForm& form = layout.forms()[placed.form];
        const ObjectId group = prop.rule ? prop.id : landscape_id;
        if (!groups.contains(group)) {
            groups[group] = model.add({.name = prop.rule ? prop.name : "props"});
        }
        const glm::vec3 at = placed.at - origin;
        const Model::Node node{.name = name_of_copy(prop, at),
                               .parent = groups[group],
                               .shape = shapes[placed.form],
                               .at = at,
                               .yaw_degrees = placed.yaw_degrees,
                               .scale = placed.scale,
                               .is_copy = true,
                               .is_solid = !form.model->solids.empty() && !form.model->tree,
                               .tags = prop.tags};

        const std::size_t index = model.nodes.size();
        if (node.shape || form.model->lods.empty()) {
            model.add(node);
        } else {
            shapes[placed.form] = model.shapes.size();
            model.add(node, pieces_of(model, world, form));
            model.shapes.back().name = form.name;
        }
        if (hulls == Hulls::convex) {
            add_hulls(model, hulls_of_prop(placed, *form.model));
        }
        if (const std::optional<PropModel::Light>& light = form.model->light) {
            model.add({.name = model.nodes[index].name + "_light",
                       .parent = index,
                       .at = light->at,
                       .light = Model::Light{placed.scale * placed.scale * light->light,
                                             placed.scale * light->range}});
        }
    }
}

}  // namespace wend
