#include <algorithm>
#include <map>

#include "wend/materials/srgb.h"
#include "wend/models/solids.h"
#include "wend/scene/props.h"

namespace wend {
namespace {

constexpr float cluster_side = 24.0F;  ///< Metres.

std::shared_ptr<const Mesh> occluder_of(const PropModel& model) {
    Mesh whole;
    if (!model.lods.empty() && !model.tree) {
        for (const PropModel::Piece& piece : model.lods[model.lod_for(0.1F)].pieces) {
            const Material& material = piece.material_in(*builtin_materials());
            if (material.casts_shadow && !material.is_cutout) {
                whole.append(*piece.mesh);
            }
        }
    }
    // What is as slim as a post hides next to none of the sky.
    return whole.indices.empty() || model.outline.reach() < 0.2F
               ? nullptr
               : std::make_shared<const Mesh>(std::move(whole));
}

}  // namespace

SceneProps stage_props(const PropLayout& layout, const SceneProps& before) {
    SceneProps props{.forms = layout.forms()};
    for (const PropForm& form : layout.forms()) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(before.forms, form) - before.forms.begin());
        const bool is_new = index == before.forms.size();
        props.models.push_back(is_new ? model_of(form) : before.models[index]);
        props.occluders.push_back(is_new ? occluder_of(*form.model) : before.occluders[index]);
    }

    std::map<std::pair<float, float>, PropCluster> clusters;
    for (const PlacedProp& prop : layout.all()) {
        const PropModel& model = layout.model_of(prop);
        if (model.tree) {
            props.trees.push_back({prop.at, layout.height_of(prop),
                                   std::min(prop.yaw_degrees / 360.0F, 0.999F), *model.tree});
        } else if (!model.lods.empty()) {
            const glm::vec2 place = glm::floor(plan_of(prop.at) / cluster_side);
            PropCluster& cluster =
                clusters.try_emplace({place.y, place.x}, PropCluster{prop.at, prop.at})
                    .first->second;
            const glm::vec2 reach(prop.scale * model.reach());
            cluster.low = glm::min(cluster.low, prop.at - lifted_to(reach, 0.0F));
            cluster.high =
                glm::max(cluster.high, prop.at + lifted_to(reach, layout.height_of(prop)));
            cluster.instances.push_back(
                {prop.at, prop.scale, direction_at(prop.yaw_degrees / 360.0F), prop.form});
        }
    }
    for (auto& [place, cluster] : clusters) {
        props.clusters.push_back(std::move(cluster));
    }
    return props;
}

std::vector<Lamp> lamps_of(const PropLayout& layout) {
    std::vector<Lamp> lamps;
    for (const PlacedProp& prop : layout.all()) {
        if (const std::optional<PropModel::Light>& light = layout.model_of(prop).light) {
            const float scale = std::min(prop.scale, 3.0F);
            lamps.push_back(
                {prop.to_world(light->at), scale * scale * light->light, scale * light->range});
        }
    }
    return lamps;
}

std::vector<Part> occluders_of(const SceneProps& props) {
    constexpr float large = 1.0F;  // Metres of reach.
    std::vector<Part> parts;
    for (const PropCluster& cluster : props.clusters) {
        for (const auto& [at, scale, turn, model] : cluster.instances) {
            if (const std::shared_ptr<const Mesh>& mesh = props.occluders[model]) {
                const bool is_large = scale * props.models[model]->outline.reach() > large;
                parts.push_back(
                    {.mesh = mesh,
                     .transform = {glm::vec4(lifted_to(scale * turn, 0.0F), 0.0F),
                                   glm::vec4(scale * skyward, 0.0F),
                                   glm::vec4(lifted_to(scale * quarter_turn(turn), 0.0F), 0.0F),
                                   glm::vec4(at, 1.0F)},
                     .material = MaterialId::carved_stone,
                     .role = is_large ? MazeRole::none : MazeRole::furniture});
            }
        }
    }
    return parts;
}

Mesh miniature_of(const PropModel& model, const MaterialTable& materials) {
    const glm::vec3 to_light = glm::normalize(glm::vec3(0.5F, 0.7F, -0.6F));
    Mesh whole;
    if (model.lods.empty()) {
        add_box(whole, 0.5F * skyward, glm::mat3(0.3F, 0, 0, 0, 0.5F, 0, 0, 0, 0.3F));
    }
    for (const PropModel::Piece& piece : model.lods.empty()
                                             ? std::vector<PropModel::Piece>{}
                                             : model.lods[model.lod_for(0.02F)].pieces) {
        const std::size_t first = whole.vertices.size();
        const glm::vec3 colour = mean_colour_of(piece.material_in(materials));
        whole.append(*piece.mesh);
        for (Vertex& vertex : std::span(whole.vertices).subspan(first)) {
            vertex.colour = srgb_of(0.03F + colour * linear_of(vertex.colour));
        }
    }
    for (Vertex& vertex : whole.vertices) {
        vertex.colour =
            srgb_of(linear_of(vertex.colour) * (1.1F + 0.8F * glm::dot(vertex.normal, to_light)));
    }
    return whole;
}

}  // namespace wend
