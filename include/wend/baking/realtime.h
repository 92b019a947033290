#pragma once

#include "wend/baking/model.h"
#include "wend/scene/sky.h"
#include "wend/scene/terrain.h"

namespace wend {

// A program that runs our own shaders needs these besides a `Model`. Godot and the web page do.

/// What resources/portable/ground.glsl reads. Each picture but the noise is a stack of layers, from
/// the top down.
struct GroundShading {
    static constexpr int layer_side = 512;
    static constexpr int layer_count = ground_role_count + 1;  ///< The last is the macro material.

    Picture maps;  ///< map_layers.h says what these two hold.
    Picture outer_maps;
    Picture colours;
    Picture normals;
    Picture noise;
    std::string constants;  ///< In GLSL.
};

[[nodiscard]] GroundShading ground_shading_of(const World& world, const Surroundings& around,
                                              const Sky& sky);

/// Returns the ground in chunks, open where tunnels enter. It is within `error` metres of the
/// heightfield, or as near as `most_vertices` allow.
[[nodiscard]] Grid<Mesh> ground_chunks_of(const World& world, float error,
                                          std::size_t most_vertices);

/// Returns the land beyond the map, out to the horizon.
[[nodiscard]] Mesh surroundings_mesh(const Heightfield& ground, const Surroundings& around);

/// Returns the sea, out to `horizon`, and the rivers that run on beyond the map.
[[nodiscard]] Mesh water_beyond_map(const World& world, const Surroundings& around,
                                    const Bounds& horizon);

/// The sky, with its clouds and its sun, from north at the middle clockwise round. The top row is
/// straight up, and the bottom one straight down.
struct SkyPanorama {
    static constexpr float white = 4.0F;  ///< The radiance of a white pixel.

    Picture picture;
    glm::vec3 haze;      ///< The mean radiance of the horizon.
    float haze_a_metre;  ///< The share of the light that a metre of air takes.
    glm::vec3 ambient;   ///< What the sky and the land give to a surface, on average.
};

[[nodiscard]] SkyPanorama sky_panorama_of(const World& world, const Sky& sky, int width,
                                          const Task& task);

/// Returns what `add_landmarks` makes, with the lamps of props put out if it is day.
[[nodiscard]] Model landmarks_under(const Sky& sky, const World& world, const Task& task);

/// One copy of a mesh, standing upright on a slope.
struct Scattered {
    glm::vec3 at;
    float turns;  ///< Clockwise.
    float scale;
    glm::vec2 slope{0.0F};
    glm::vec3 tint{1.0F};

    [[nodiscard]] glm::mat4 transform() const;
};

/// Returns the copies of each prop in `landmarks`, by the index of its shape.
[[nodiscard]] std::map<std::size_t, std::vector<Scattered>> prop_copies_of(const Model& landmarks);

/// The trees of the map and of its surroundings.
struct Forest {
    std::map<TreeKind, std::vector<Scattered>> copies;
    Material atlas;  ///< It has their impostors.
};

[[nodiscard]] Forest forest_of(const World& world, const Surroundings& around);

/// Returns the square that a shader turns to the eye, to show a tree one metre high.
[[nodiscard]] Mesh impostor_card();

/// Returns a clump of blades, whose picture is that of `MaterialId::tuft`.
[[nodiscard]] Mesh grass_clump();

/// Returns up to `most` clumps, round the mazes, the markers and the roads. Their tints bring that
/// picture to the colour of the ground.
[[nodiscard]] std::vector<Scattered> grass_of(const World& world, std::size_t most);

}  // namespace wend
