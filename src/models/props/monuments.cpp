#include "wend/terrain/noise.h"

#include "prop_mesher.h"

namespace wend {
namespace {

/// Returns a moulding that bulges by half its height, from `low` to `high` at `radius`.
Polyline torus(float radius, float low, float high) {
    const float half = (high - low) / 2.0F;
    return arc_of({radius, low + half}, glm::vec2(half), -0.25F, 0.25F, 6);
}

/// Adds a plinth and an Attic base, for a shaft of `radius`. Returns the height of its top.
float add_column_base(const PropMesher& mesher, float radius) {
    mesher.frustum({0.0F, 0.6F * radius}, glm::vec2(2.7F * radius));
    mesher.lathe(scaled(joined({torus(1.16F, 0.6F, 0.94F),
                                {{1.1F, 1.0F}, {1.1F, 1.08F}},
                                torus(1.08F, 1.12F, 1.32F),
                                {{0.9F, 1.36F}}}),
                        radius));
    mesher.solid({}, {}, 1.42F * radius);
    return 1.32F * radius;
}

/// The shaft swells a little below its middle, as a Greek one does.
void add_whole_column(const PropMesher& mesher, float radius, float height, int flutes) {
    const float foot = add_column_base(mesher, radius);
    const float neck = height - 1.3F * radius;
    mesher.lathe({{radius, foot},
                  {0.985F * radius, glm::mix(foot, neck, 0.35F)},
                  {0.92F * radius, glm::mix(foot, neck, 0.7F)},
                  {0.83F * radius, neck}},
                 0, flutes);
    mesher.at(neck * skyward)
        .lathe(scaled(joined({{{0.7F, -0.02F}},
                              torus(0.86F, 0.0F, 0.14F),
                              {{0.84F, 0.42F}},
                              arc_of({0.84F, 0.88F}, {0.38F, 0.42F}, -0.25F, 0.0F, 5)}),
                      radius));
    mesher.frustum({height - 0.44F * radius, height}, glm::vec2(2.55F * radius));
}

/// Adds a bowl whose lip is at `height`, and the water that it holds and spills onto `below`.
void add_bowl(const PropMesher& mesher, float radius, float height, float below, bool is_frozen) {
    const PropMesher bowl = mesher.at(height * skyward);
    bowl.lathe(scaled(joined({arc_of({0.1F, -0.08F}, {0.84F, 0.36F}, -0.25F, 0.0F),
                              torus(0.96F, -0.08F, 0.0F),
                              {{0.86F, -0.01F}, {0.8F, -0.1F}}}),
                      radius));
    bowl.in(is_frozen ? MaterialId::ice : MaterialId::pool)
        .lathe({{0.9F * radius, -0.02F}, {0.0F, -0.01F}});
    if (!is_frozen && mesher.shows(0.1F)) {
        mesher.in(MaterialId::spray)
            .lathe(arc_of({0.98F * radius, below}, {0.22F * radius, height - below}, 0.0F, 0.25F));
    }
}

}  // namespace

void add_fountain(const PropMesher& mesher, const PropRecipe& recipe) {
    constexpr float water = 0.4F;
    mesher.lathe({{1.12F, 0.0F},
                  {1.12F, 0.1F},
                  {1.05F, 0.14F},
                  {1.05F, 0.4F},
                  {1.13F, 0.45F},
                  {1.13F, 0.52F},
                  {1.11F, 0.54F},
                  {0.93F, 0.54F},
                  {0.9F, 0.51F},
                  {0.9F, 0.3F}},
                 8);
    mesher.in(recipe.is_frozen ? MaterialId::ice : MaterialId::pool)
        .lathe({{0.93F, water}, {0.0F, water + 0.01F}});
    mesher.lathe(joined({{{0.27F, 0.3F}, {0.27F, 0.5F}},
                         torus(0.21F, 0.5F, 0.58F),
                         {{0.12F, 0.64F},
                          {0.16F, 0.74F},
                          {0.17F, 0.8F},
                          {0.1F, 0.96F},
                          {0.15F, 1.05F},
                          {0.14F, 1.3F},
                          {0.07F, 1.36F},
                          {0.1F, 1.46F},
                          {0.05F, 1.62F},
                          {0.08F, 1.7F},
                          {0.07F, 1.82F},
                          {0.03F, 1.86F},
                          {0.055F, 1.92F},
                          {0.0F, 2.02F}}}));
    add_bowl(mesher, 0.56F, 1.26F, water, recipe.is_frozen);
    add_bowl(mesher, 0.3F, 1.78F, 1.24F, recipe.is_frozen);
    if (!recipe.is_frozen && mesher.shows(0.05F)) {
        mesher.in(MaterialId::spray)
            .lathe(joined({arc_of({0.08F, 1.77F}, {0.14F, 0.45F}, 0.0F, 0.3F), {{0.01F, 2.0F}}}));
    }
    mesher.solid({}, {}, 1.1F);
}

void add_obelisk(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    mesher.frustum({0.0F, 0.16F}, glm::vec2(1.0F));
    mesher.frustum({0.16F, 0.3F}, glm::vec2(0.82F));
    mesher.frustum({0.3F, 0.92F}, glm::vec2(0.62F));
    mesher.frustum({0.92F, 1.0F}, {0.66F, 0.74F}, 0.008F);
    mesher.frustum({1.0F, 1.06F}, {0.74F, 0.56F}, 0.008F);
    mesher.frustum({1.06F, 3.7F}, {0.48F, 0.3F});
    const PropMesher brass = mesher.in(MaterialId::brass);
    brass.lathe({{0.21F, 3.7F}, {0.0F, 4.05F}}, 4);
    for (int side = 0; side < 4 && mesher.shows(0.03F); ++side) {
        brass.turned(0.25F * static_cast<float>(side))
            .at({0.0F, 0.62F, 0.31F})
            .tilted(0.25F)
            .lathe({{0.15F, 0.0F},
                    {0.145F, 0.016F},
                    {0.12F, 0.016F},
                    {0.11F, 0.006F},
                    {0.06F, 0.012F},
                    {0.0F, 0.035F}});
    }
    mesher.solid({}, {}, 0.56F);
}

void add_column(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    add_whole_column(mesher, 0.21F, 3.3F, 16);
}

void add_broken_column(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    constexpr float radius = 0.21F;
    const float foot = add_column_base(mesher, radius);

    // The shaft is made by itself, so that its top can be broken off.
    PropModel unused;
    MaterialMeshes meshes;
    PropMesher(unused, meshes, mesher.tolerance())
        .lathe({{radius, foot}, {0.96F * radius, 1.3F}, {0.5F * radius, 1.42F}, {0.0F, 1.36F}}, 0,
               16);
    Mesh& shaft = meshes[MaterialId::carved_stone];
    for (Vertex& vertex : shaft.vertices) {
        const glm::vec2 place = plan_of(vertex.position);
        if (vertex.position.y > 1.0F) {
            const float jag = 0.9F * place.x + 0.12F * fractal_noise(9.0F * place, {7, 2});
            vertex.position.y += jag;
            vertex.uv.y -= jag;
        }
    }
    mesher.add(shaft);
    mesher.stone({0.24F, 0.16F, 0.2F}, {0.09F, 0.08F, 0.07F}, 1);
    mesher.stone({-0.1F, 0.03F, 0.36F}, {0.11F, 0.1F, 0.08F}, 2);
}

void add_urn(const PropMesher& mesher, const PropRecipe& recipe) {
    mesher.frustum({0.0F, 0.12F}, glm::vec2(0.52F));
    mesher.frustum({0.12F, 0.58F}, glm::vec2(0.4F));
    mesher.frustum({0.58F, 0.66F}, {0.44F, 0.5F}, 0.008F);
    const PropMesher urn = mesher.at(0.66F * skyward);
    urn.lathe(joined({torus(0.13F, 0.0F, 0.045F),
                      {{0.07F, 0.07F}, {0.05F, 0.11F}, {0.075F, 0.14F}, {0.06F, 0.16F}}}));
    urn.lathe(arc_of({0.05F, 0.31F}, {0.18F, 0.16F}, -0.25F, 0.0F, 5), 0, 14);
    urn.lathe(joined({torus(0.215F, 0.3F, 0.335F),
                      arc_of({0.3F, 0.36F}, {0.105F, 0.22F}, 0.5F, 0.3F, 5),
                      torus(0.275F, 0.57F, 0.61F),
                      {{0.23F, 0.6F}, {0.21F, 0.55F}}}));
    urn.in(MaterialId::earth).lathe({{0.22F, 0.56F}, {0.0F, 0.568F}});
    for (int clump = 0; clump < 7 && !recipe.is_snowy && mesher.shows(0.05F); ++clump) {
        const glm::vec2 frame(0.5F * static_cast<float>(clump % 2), 0.5F);
        urn.in(MaterialId::flowers)
            .turned(static_cast<float>(clump) / 7.0F)
            .card({{0.0F, 0.54F, 0.06F},
                   {0.0F, 0.45F, 0.16F},
                   {0.27F, 0.0F, 0.0F},
                   {0.0F, 1.0F, 0.5F},
                   {frame, frame + 0.5F}});
    }
    mesher.solid({}, {}, 0.29F);
}

void add_boulders(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    const PropMesher rock = mesher.in(MaterialId::boulder);
    rock.stone({-0.15F, 0.4F, -0.1F}, {0.85F, 1.0F, 0.7F}, 3);
    rock.stone({0.62F, 0.16F, 0.12F}, {0.5F, 0.55F, 0.46F}, 4);
    rock.stone({-0.6F, 0.1F, 0.36F}, {0.34F, 0.32F, 0.3F}, 5);
    rock.stone({0.14F, 0.04F, 0.52F}, {0.17F, 0.16F, 0.15F}, 6);
    mesher.solid({-0.3F, 0.0F}, {0.42F, 0.0F}, 0.6F);
}

void add_pavilion(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    constexpr float radius = 2.1F;
    constexpr float eaves = 2.9F;
    mesher.lathe({{2.6F, 0.0F}, {2.58F, 0.07F}, {2.0F, 0.07F}}, 8);
    mesher.shaded(0.6F).lathe({{2.0F, 0.07F}, {0.0F, 0.07F}}, 8);
    for (int column = 0; column < 8; ++column) {
        add_whole_column(
            mesher.turned((static_cast<float>(column) + 0.5F) / 8.0F).at({radius, 0.06F, 0.0F}),
            0.14F, eaves - 0.06F, 0);
    }
    const PropMesher top = mesher.at(eaves * skyward);
    top.lathe({{1.9F, 0.3F},
               {1.9F, 0.0F},
               {2.3F, 0.0F},
               {2.3F, 0.16F},
               {2.34F, 0.17F},
               {2.34F, 0.3F},
               {2.52F, 0.42F},
               {2.52F, 0.48F},
               {2.3F, 0.48F}},
              8);
    top.in(MaterialId::timber).lathe({{0.0F, 1.1F}, {1.9F, 0.3F}}, 8);
    top.in(MaterialId::roofing)
        .lathe({{2.4F, 0.46F},
                {2.62F, 0.48F},
                {1.9F, 0.82F},
                {1.15F, 1.3F},
                {0.5F, 1.85F},
                {0.08F, 2.4F}},
               8);
    top.in(MaterialId::brass)
        .lathe(joined({{{0.14F, 2.3F}, {0.04F, 2.46F}},
                       arc_of({0.0F, 2.58F}, glm::vec2(0.11F), -0.19F, 0.2F),
                       {{0.0F, 2.95F}}}));
}

}  // namespace wend
