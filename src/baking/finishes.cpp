#include "finishes.h"

#include <fmt/core.h>

#include "wend/base/parallel.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/road_meshes.h"
#include "wend/scene/srgb.h"

namespace wend {
namespace {

/// What resources/shaders/surface.frag does for one `Material`.
struct Recipe {
    const char* name;
    Surface surface;
    float side;  ///< Metres that its picture covers.
    glm::vec3 albedo;
    glm::vec3 hues;
};

Recipe recipe_for(Material material) {
    const auto wall = [](WallStyle style) { return linear_of(colour_of(style)); };
    const std::array<Recipe, 6> recipes{{
        {"gravel", Surface::pebbles, 1.25F,
         linear_of(gravel_colour) * glm::vec3(0.56F, 0.53F, 0.5F), stone_hues},
        {"hedge", Surface::leaves, 0.9F, 0.85F * wall(WallStyle::hedge), plant_hues},
        {"stone", Surface::masonry, 2.6F, wall(WallStyle::stone), stone_hues},
        {"earthwork", Surface::grass, 1.7F, wall(WallStyle::earthwork), plant_hues},
        {"asphalt", Surface::asphalt, 1.6F, linear_of(asphalt_colour), stone_hues},
        {"concrete", Surface::concrete, 2.4F, linear_of(concrete_colour), stone_hues},
    }};
    return recipes.at(static_cast<std::size_t>(material));
}

}  // namespace

Finish baked(Surface surface, glm::vec3 albedo, glm::vec3 hues, float relief) {
    const Swatch swatch(surface);
    const Grid<glm::vec4>& texels = swatch.texels();
    const bool is_cutout = surface > Surface::bark;
    Finish finish{.kind = is_cutout ? Finish::Kind::cutout : Finish::Kind::tiled};
    finish.picture = grid_of(texels.size(), [&](glm::ivec2 at) {
        Colour colour = srgb_of(albedo * tint_of(texels[at], hues));
        colour.a = is_cutout ? byte_of(texels[at].a) : 255;
        return colour;
    });
    if (surface < Surface::bark) {
        finish.normals = grid_of(texels.size(), [&](glm::ivec2 at) {
            const glm::vec2 slope =
                4.0F * relief * (glm::vec2(texels[at].b, texels[at].a) - 128.0F / 255.0F);
            const glm::vec3 normal =
                0.5F + 0.5F * glm::normalize(glm::vec3(-slope.x, slope.y, 1.0F));
            return Colour{byte_of(normal.x), byte_of(normal.y), byte_of(normal.z)};
        });
    }
    return finish;
}

Model::Piece plainly_finished(Model& model, Mesh mesh, const Finish& finish) {
    if (mesh.indices.empty()) {
        return {};
    }
    return {std::move(mesh), model.finish_named(finish.name, [&] { return finish; })};
}

Model::Piece finished(Model& model, Mesh mesh, Material material) {
    if (mesh.indices.empty()) {
        return {};
    }
    if (material == Material::lamp || material == Material::paint) {
        const auto [r, g, b, daylight] = mesh.vertices.front().colour;
        return plainly_finished(
            model, std::move(mesh),
            material == Material::lamp
                ? Finish{"lamp", Finish::Kind::glowing, {r, g, b}}
                : Finish{fmt::format("paint_{:02x}{:02x}{:02x}", r, g, b), {}, {r, g, b}, 0.6F});
    }
    const Recipe recipe = recipe_for(material);
    const bool is_paving = material == Material::gravel || material == Material::asphalt;
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv =
            (is_paving ? glm::vec2(vertex.position.x, vertex.position.z) : vertex.uv) / recipe.side;
    }
    return {std::move(mesh), model.finish_named(recipe.name, [&] {
                return baked(recipe.surface, recipe.albedo, recipe.hues);
            })};
}

}  // namespace wend
