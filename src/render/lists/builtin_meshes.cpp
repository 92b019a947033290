#include "lists/builtin_meshes.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "wend/base/geometry.h"
#include "wend/base/grid.h"
#include "wend/models/tree_models.h"

namespace wend {
namespace {

/// Makes a grid of unit squares, cut along the same diagonal as the ground's.
Mesh grid_of_squares(int squares) {
    Mesh mesh;
    for_each_place(glm::ivec2(squares + 1), [&](glm::ivec2 at) {
        const std::uint32_t last = mesh.add({.position = {at.x, 0.0F, at.y}});
        if (at.x > 0 && at.y > 0) {
            mesh.add_quad(last - 1, last, last - squares - 1, last - squares - 2);
        }
    });
    return mesh;
}

/// Makes a grid whose squares have vertices of their own, with the first corner for their uv.
Mesh separate_squares(int squares) {
    Mesh mesh;
    for_each_place(glm::ivec2(squares), [&](glm::vec2 at) {
        std::uint32_t last = 0;
        for (const glm::vec2 corner : Bounds{at, at + 1.0F}.corners()) {
            last = mesh.add({.position = {corner.x, 0.0F, corner.y}, .uv = at});
        }
        mesh.add_quad(last, last - 1, last - 2, last - 3);
    });
    return mesh;
}

/// Makes cards that a shader places. The x of each vertex is the number of its card.
Mesh numbered_cards(int count) {
    Mesh mesh;
    for (int card = 0; card < count; ++card) {
        std::uint32_t last = 0;
        for (const glm::vec2 uv : Bounds{{0.0F, 0.0F}, {1.0F, 1.0F}}.corners()) {
            last = mesh.add({.position = {card, 0.0F, 0.0F}, .uv = uv});
        }
        mesh.add_quad(last - 3, last - 2, last - 1, last);
    }
    return mesh;
}

Mesh fish_mesh() {
    // Each section, from nose to tail, has its place, half its height and half its width.
    constexpr std::array<glm::vec3, 8> sections{{{0.5F, 0.005F, 0.005F},
                                                 {0.42F, 0.055F, 0.045F},
                                                 {0.25F, 0.1F, 0.075F},
                                                 {0.05F, 0.115F, 0.07F},
                                                 {-0.15F, 0.08F, 0.048F},
                                                 {-0.33F, 0.032F, 0.018F},
                                                 {-0.43F, 0.09F, 0.022F},
                                                 {-0.5F, 0.14F, 0.03F}}};
    constexpr std::uint32_t sides = 6;
    Mesh mesh;
    for (const glm::vec3& section : sections) {
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const glm::vec2 round = direction_at(static_cast<float>(side) / sides);
            // The colours run from the back to the belly.
            constexpr std::array<Colour, 4> colours{
                {{62, 66, 52}, {104, 104, 82}, {176, 176, 164}, {176, 176, 164}}};
            const Colour colour = colours.at(std::min(side, sides - side));
            const std::uint32_t last = mesh.add(
                {{section.x, section.y * round.x, section.z * round.y}, {0.0F, round}, colour});
            if (&section != sections.data() && side > 0) {
                mesh.add_quad(last - sides - 2, last - 1, last, last - sides - 1);
            }
        }
    }
    return mesh;
}

}  // namespace

BuiltinMeshes::BuiltinMeshes()
    : lawn(std::make_shared<const Mesh>(separate_squares(lawn_squares))),
      cards(std::make_shared<const Mesh>(numbered_cards(budget_for(Quality::high).cards_a_metre))),
      fish(std::make_shared<const Mesh>(fish_mesh())) {
    for (int squares = Budget::patch_step; squares <= budget_for(Quality::high).patch_squares;
         squares += Budget::patch_step) {
        patches.push_back(std::make_shared<const Mesh>(grid_of_squares(squares)));
    }
}

std::vector<std::shared_ptr<const Mesh>> BuiltinMeshes::all() const {
    std::vector meshes = patches;
    meshes.insert(meshes.end(), {lawn, cards, fish});
    for (std::size_t kind = 0; kind < tree_kind_names.size(); ++kind) {
        std::ranges::transform(model_of(static_cast<TreeKind>(kind)).pieces,
                               std::back_inserter(meshes), &TreeModel::Piece::mesh);
    }
    return meshes;
}

}  // namespace wend
