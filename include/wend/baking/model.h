#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "wend/scene/scene.h"
#include "wend/world/world.h"

// A model is the world as triangles and materials, which any other program can draw.

namespace wend {

struct ModelSettings {
    bool trees = false;
    float ground_error = 0.25F;  ///< Metres, up or down.
    int texture_size = 4096;     ///< Pixels along the map's longer side.
};

[[nodiscard]] Settings settings_of(ModelSettings& settings);

/// Names are unique, and are made from the artist's own and from places, so that an edit renames
/// nothing that it does not touch.
class Model {
public:
    /// Its uv counts repeats of the maps from their top left.
    struct Piece {
        Mesh mesh;
        std::optional<std::size_t> material;  ///< A collision shape has none.
        bool is_coloured = false;             ///< Otherwise its vertices' colours are dropped.
    };

    struct Shape {
        std::string name;
        std::vector<Piece> pieces;  ///< There is at least one.
    };

    /// A point light at the origin of its node. With no range it is a directional light, which
    /// shines along the node's -Z.
    struct Light {
        glm::vec3 light;  ///< Its units are those of `Lamp`.
        float range;
    };

    struct Node {
        std::string name;
        std::optional<std::size_t> parent;  ///< It is an earlier node.
        std::optional<std::size_t> shape;
        glm::vec3 at{0.0F};
        float yaw_degrees = 0.0F;  ///< Clockwise from north, which is its own -Z.
        float scale = 1.0F;
        float pitch_degrees = 0.0F;         ///< It is positive when its -Z points up.
        std::optional<float> lens_degrees;  ///< A camera's vertical field of view.
        bool is_detail = false;             ///< It need not be drawn from afar.
        bool is_copy = false;  ///< It is a prop or a tree, whose shape others may share.
        bool is_solid = false;
        bool is_viewpoint = false;
        std::optional<Light> light;
        Tags tags;
    };

    std::vector<Material> materials;
    std::vector<Shape> shapes;
    std::vector<Node> nodes;

    /// Returns the index of the material with this one's name, and adds this one if there is none.
    std::size_t add_material(const Material& material);

    std::size_t add(Node node);

    /// Adds a node and a shape of the same name, unless `pieces` have no triangles.
    void add(Node node, std::vector<Piece> pieces);

    [[nodiscard]] glm::mat4 transform_of(const Node& node) const;

private:
    std::unordered_map<std::string, int> names_;  ///< Each has the number of its last copy.
};

/// Returns a name such as "oak_120_45", with the whole metres east and south of `at`.
[[nodiscard]] std::string name_with_place(std::string_view name, glm::vec3 at);

enum class GroundDetail : std::uint8_t {
    none,
    /// In and around the mazes, the ground has its layers' own maps, tinted by its vertices.
    near_mazes,
};

/// Adds a mesh that is within `settings.ground_error` of the heightfield everywhere, and within 2
/// cm of it under mazes and roads and along shores. It is open where tunnels enter it.
void add_ground(Model& model, const World& world, const ModelSettings& settings,
                GroundDetail detail, const Task& task);

/// Adds the ground's material, which is one picture of the whole map with north at the top.
std::size_t add_ground_material(Model& model, const World& world, const ModelSettings& settings,
                                const Task& task);

/// Returns the bores of all the tunnels. Land without roads has none.
[[nodiscard]] std::vector<Bore> bores_in(const Land& land);

/// Returns `ground`, less whatever of it lies inside a tunnel.
[[nodiscard]] Mesh pierced(const Mesh& ground, std::span<const Bore> bores);

enum class Hulls : std::uint8_t {
    none,
    /// Each solid shape, except a floor or a road on the ground, gets convex pieces. Those of
    /// NAME are the nodes after it, UCX_NAME_00 and so on.
    convex,
};

/// Adds the water, the mazes, the roads, the props and the markers.
void add_landmarks(Model& model, const World& world, Hulls hulls, const Task& task);

[[nodiscard]] Model::Node sun_node_of(const Sky& sky);

/// Adds a camera for each marker, and the sun or the moon.
void add_cameras_and_sun(Model& model, const World& world);

enum class TreeForm : std::uint8_t {
    whole,
    crossed_cards,  ///< A tree is two impostors, for a format that cannot share a mesh.
};

void add_trees(Model& model, const World& world, TreeForm form);

/// Returns the pieces of a tree that is one metre high.
[[nodiscard]] std::vector<Model::Piece> whole_tree(Model& model, const MaterialTable& materials,
                                                   TreeKind kind);

/// Returns an atlas of impostors for a reader that has no use for an occlusion map.
[[nodiscard]] Material flattened(const Impostors& impostors);

/// Returns the maze's walls, floor, props, start, goal and entrances, about its own centre. It has
/// the look of `project`.
[[nodiscard]] Model model_of(const Maze& maze, const Project& project = {});

}  // namespace wend
