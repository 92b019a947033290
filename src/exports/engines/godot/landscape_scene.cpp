#include "landscape_scene.h"

#include "wend/files/pictures.h"
#include "wend/models/tree_models.h"
#include "wend/scene/terrain_making.h"
#include "wend/scene/tessellation.h"

#include "gameplay_nodes.h"
#include "geometry.h"
#include "scene_materials.h"

namespace wend {
namespace {

// These are the metres to which things are drawn.
constexpr float shadow_range = 300.0F;
constexpr float tree_range = 110.0F;
constexpr float foliage_range = 90.0F;
constexpr float grass_range = 40.0F;

class LandscapeScene {
public:
    LandscapeScene(const World& world, const Task& task)
        : world_(world),
          task_(task),
          sky_(sky_of(world.project.weather)),
          around_(surroundings_of(*world.land)) {}

    std::vector<FileContents> files() && {
        scene_.add_node("", "Landscape", "Node3D");
        add_sky();
        add_land();
        add_built();
        add_forest();
        add_grass();
        task_.report("collision");
        add_place_nodes(scene_, world_);
        add_walking_nodes(scene_, world_);
        std::vector<FileContents> files = std::move(materials_).files();
        files.push_back({"landscape.tscn", scene_.bytes()});
        return files;
    }

private:
    static Properties light_properties(glm::vec3 light) {
        const float energy = std::max({light.r, light.g, light.b, 1e-6F});
        return {{"light_color", godot_colour(light / energy)},
                {"light_energy", fmt::format("{:.4f}", energy)}};
    }

    void add_sky() {
        const SkyPanorama panorama = sky_panorama_of(world_, sky_, 2048, task_);
        const std::string material = materials_.add_sky(panorama);
        // Godot bounces no light, so its ambient light stands for that too.
        const Properties ambient = light_properties(1.45F * panorama.ambient);
        const Properties haze = light_properties(panorama.haze);
        const std::string environment = scene_.add_resource(
            "Environment", {{"background_mode", "2"},
                            {"sky", scene_.add_resource("Sky", {{"sky_material", material}})},
                            {"ambient_light_source", "2"},
                            {"ambient_light_color", ambient[0].second},
                            {"ambient_light_energy", ambient[1].second},
                            {"tonemap_mode", "3"},
                            {"tonemap_exposure", fmt::format("{:.3f}", 0.76F * sky_.exposure)},
                            {"tonemap_white", "6.0"},
                            {"ssao_enabled", "true"},
                            {"ssao_radius", "1.6"},
                            {"fog_enabled", "true"},
                            {"fog_light_color", haze[0].second},
                            {"fog_light_energy", haze[1].second},
                            {"fog_sky_affect", "0.0"},
                            {"fog_density", fmt::format("{:.7f}", panorama.haze_a_metre)}});
        scene_.add_node(".", "WorldEnvironment", "WorldEnvironment",
                        {{"environment", environment}});

        Properties sun = light_properties(sky_.direct);
        sun.insert(sun.end(),
                   {{"transform", godot_transform_of(sun_node_of(sky_))},
                    {"shadow_enabled", "true"},
                    {"sky_mode", "1"},
                    {"script", materials_.add_script("sun.gd")},
                    {"directional_shadow_max_distance", fmt::format("{:.1f}", shadow_range)},
                    {"directional_shadow_split_1", "0.05"},
                    {"directional_shadow_split_2", "0.14"},
                    {"directional_shadow_split_3", "0.4"}});
        scene_.add_node(".", "Sun", "DirectionalLight3D", sun);
    }

    void add_land() {
        task_.report("ground");
        const std::string ground =
            materials_.add_ground(ground_shading_of(world_, around_, sky_), shadow_range);
        const std::string land = scene_.add_node(".", "Land", "Node3D");
        const auto add = [&](const std::string& name, const Mesh& mesh, const std::string& material,
                             bool casts_shadow) {
            scene_.add_node(land, name, "MeshInstance3D",
                            {{"mesh", add_array_mesh(scene_, {{&mesh, material, false}})},
                             {"cast_shadow", casts_shadow ? "1" : "0"}});
        };
        const Grid<Mesh> chunks = ground_chunks_of(world_, 0.07F, 1'500'000);
        for_each_place(chunks.size(), [&](glm::ivec2 at) {
            add(fmt::format("Ground_{}_{}", at.x, at.y), chunks[at], ground, true);
        });

        const Mesh outer = surroundings_mesh(world_.ground(), around_);
        add("Surroundings", outer, ground, false);
        const Material& water = world_.materials()[MaterialId::water];
        if (const Mesh beyond =
                water_beyond_map(world_, around_, {plan_of(outer.low), plan_of(outer.high)});
            !beyond.indices.empty()) {
            add("DistantWater", beyond, materials_.add(water), false);
        }
    }

    std::string mesh_of(const Model& model, const std::vector<Model::Piece>& pieces,
                        float range = SceneMaterials::unlimited_range, bool is_scattered = false) {
        std::vector<Surface> surfaces;
        surfaces.reserve(pieces.size());
        for (const auto& [mesh, material, is_coloured] : pieces) {
            surfaces.push_back(
                {&mesh,
                 materials_.add(model.materials[*material], is_coloured, range, is_scattered), true,
                 is_coloured});
        }
        return add_array_mesh(scene_, surfaces);
    }

    /// Adds the mazes, the roads and the water as they are, and the props as a MultiMesh for each
    /// model.
    void add_built() {
        const Model model = landmarks_under(sky_, world_, task_);
        const std::string built = scene_.add_node(".", "Built", "Node3D");
        const std::string lamps = scene_.add_node(".", "Lamps", "Node3D");
        for (const Model::Node& node : model.nodes) {
            if (node.light) {
                add_lamp(lamps, node.name, model.transform_of(node)[3], *node.light);
            } else if (node.shape && !node.is_copy) {
                const std::vector<Model::Piece>& pieces = model.shapes[*node.shape].pieces;
                const bool casts_shadow =
                    std::ranges::any_of(pieces, [&](const Model::Piece& piece) {
                        return model.materials[*piece.material].casts_shadow;
                    });
                scene_.add_node(
                    built, node.name, "MeshInstance3D",
                    {{"transform", godot_transform(model.transform_of(node))},
                     {"cast_shadow", casts_shadow ? "1" : "0"},
                     {"visibility_range_end",
                      fmt::format("{:.1f}", node.is_detail ? 2.0F * foliage_range : 0.0F)},
                     {"mesh", mesh_of(model, pieces)}});
            }
        }
        const std::string group = scene_.add_node(".", "Props", "Node3D");
        for (const auto& [shape, copies] : prop_copies_of(model)) {
            add_in_squares(group, model.shapes[shape].name,
                           mesh_of(model, model.shapes[shape].pieces), copies,
                           {128.0F, 500.0F, true});
        }
    }

    void add_lamp(const std::string& parent, const std::string& name, glm::vec3 at,
                  const Model::Light& light) {
        Properties properties = light_properties(light.light);
        properties.insert(properties.end(), {{"position", godot_vector(at)},
                                             {"omni_range", fmt::format("{:.2f}", light.range)},
                                             {"omni_attenuation", "1.7"},
                                             {"shadow_enabled", "true"},
                                             {"distance_fade_enabled", "true"},
                                             {"distance_fade_begin", "110.0"},
                                             {"distance_fade_shadow", "16.0"}});
        scene_.add_node(parent, name, "OmniLight3D", properties);
    }

    /// Godot draws or culls a MultiMesh as a whole, so one is made for each square of the map.
    struct Squares {
        float side;
        float range;  ///< With 0, they are drawn from any distance.
        bool cast_shadows;
    };

    void add_in_squares(const std::string& parent, const std::string& name, const std::string& mesh,
                        const std::vector<Scattered>& copies, const Squares& squares) {
        std::map<std::pair<int, int>, std::vector<Scattered>> by_square;
        for (const Scattered& copy : copies) {
            const glm::ivec2 square = glm::floor(plan_of(copy.at) / squares.side);
            by_square[{square.x, square.y}].push_back(copy);
        }
        for (const auto& [square, own] : by_square) {
            scene_.add_node(
                parent, fmt::format("{}_{}_{}", name, square.first, square.second),
                "MultiMeshInstance3D",
                {{"cast_shadow", squares.cast_shadows ? "1" : "0"},
                 {"visibility_range_end",
                  fmt::format("{:.1f}",
                              squares.range > 0.0F ? squares.range + 0.8F * squares.side : 0.0F)},
                 {"multimesh", add_multimesh(scene_, mesh, own)}});
        }
    }

    void add_forest() {
        task_.report("trees");
        const std::string group = scene_.add_node(".", "Trees", "Node3D");
        const Forest forest = forest_of(world_, around_);
        for (const auto& [kind, copies] : forest.copies) {
            const std::string name(tree_kind_names.at(static_cast<std::size_t>(kind)));
            std::vector<Scattered> nearby = copies;
            std::erase_if(nearby, [&](const Scattered& tree) {
                return !world_.ground().bounds().grown(tree_range).contains(plan_of(tree.at));
            });
            Model model;
            add_in_squares(
                group, name,
                mesh_of(model, whole_tree(model, world_.materials(), kind), tree_range, true),
                nearby, {80.0F, tree_range, true});

            const Mesh card = impostor_card();
            add_in_squares(
                group, name + "_far",
                add_array_mesh(scene_,
                               {{&card, materials_.add_impostors(forest.atlas, kind, tree_range)}}),
                copies, {640.0F, 0.0F, true});
        }
    }

    void add_grass() {
        task_.report("grass");
        const Mesh clump = grass_clump();
        const std::string mesh =
            add_array_mesh(scene_, {{&clump, materials_.add(world_.materials()[MaterialId::tuft],
                                                            false, grass_range, true)}});
        add_in_squares(scene_.add_node(".", "Grass", "Node3D"), "grass", mesh,
                       grass_of(world_, 36'000), {32.0F, grass_range, false});
    }

    const World& world_;
    const Task& task_;
    Sky sky_;
    Surroundings around_;
    SceneFile scene_;
    SceneMaterials materials_{scene_};
};

}  // namespace

std::vector<FileContents> godot_scene_files(const World& world, const Task& task) {
    return LandscapeScene(world, task).files();
}

}  // namespace wend
