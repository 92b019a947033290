#include "prop_mesher.h"

namespace wend {
namespace {

using Stair = SpiralStair;

constexpr float handrail = 1.05F;  ///< Metres over the floor.
constexpr float roof_clearance = 2.4F;
constexpr float roof_rise = 1.7F;
constexpr float post_ring = Stair::shaft + 0.08F;

/// Returns a point `out` metres from the axis, and `turns` round from the first step.
glm::vec3 stair_point(float turns, float out, float height) {
    return lifted_to(out * direction_at(turns), height);
}

/// Adds a board that spans two angles and two radii, with its top at `height`.
void add_sector(const PropMesher& mesher, glm::vec2 turns, glm::vec2 radii, float height) {
    std::array<glm::vec3, 8> corners{};
    for (unsigned i = 0; i < 8; ++i) {
        corners.at(i) =
            stair_point(turns[static_cast<int>(i & 1U)], radii[static_cast<int>(i >> 2U)],
                        height - ((i & 2U) == 0 ? 0.06F : 0.0F));
    }
    mesher.hexahedron(corners, 0.006F);
}

/// Adds a rail with balusters, along the floor that `line` lies on.
void add_railing(const PropMesher& wood, const std::vector<glm::vec3>& line) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (const glm::vec2 rail : {glm::vec2(handrail, 0.07F), {0.55F, 0.04F}}) {
            wood.beam(line[i - 1] + rail.x * skyward, line[i] + rail.x * skyward,
                      glm::vec2(rail.y));
        }
    }
    for (const glm::vec3 foot : line) {
        wood.beam(foot - 0.06F * skyward, foot + handrail * skyward, glm::vec2(0.05F));
    }
}

std::vector<glm::vec3> ring_of(glm::vec2 turns, int steps, float out, glm::vec2 heights) {
    std::vector<glm::vec3> points;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        points.push_back(stair_point(glm::mix(turns.x, turns.y, share), out,
                                     glm::mix(heights.x, heights.y, share)));
    }
    return points;
}

void add_flights(const PropMesher& wood, const Stair& stair) {
    const int treads = static_cast<int>(stair.turns * (wood.shows(0.1F) ? 18.0F : 8.0F));
    const float pitch = stair.turns / static_cast<float>(treads);
    for (int tread = 0; tread < treads; ++tread) {
        const float turns = pitch * static_cast<float>(tread);
        add_sector(wood, {turns, turns + 1.1F * pitch}, {0.1F, Stair::shaft},
                   Stair::rise * (turns + 0.7F * pitch));
    }
    const std::vector<glm::vec3> edge =
        ring_of({0.0F, stair.turns}, treads, Stair::shaft - 0.02F, {0.1F, stair.top()});
    add_railing(wood, edge);
    for (std::size_t i = 1; i < edge.size(); ++i) {
        wood.beam(edge[i - 1] - 0.1F * skyward, edge[i] - 0.1F * skyward, {0.05F, 0.24F});
    }
}

void add_deck(const PropMesher& wood, const Stair& stair) {
    const float top = stair.top();
    const PropMesher deck = wood.turned(stair.turns);
    const int boards = wood.shows(0.05F) ? 48 : 8;
    for (int board = 0; board < boards; ++board) {
        const glm::vec2 turns = glm::vec2(board, board + 1) / static_cast<float>(boards);
        add_sector(deck.shaded(0.75F), turns,
                   {turns.x < Stair::landing ? 0.1F : Stair::shaft, Stair::deck + 0.1F}, top);
    }
    add_railing(deck, ring_of({0.0F, 1.0F}, 24, Stair::deck, glm::vec2(top)));
    add_railing(deck, ring_of({Stair::landing, 1.0F}, 12, Stair::shaft + 0.03F, glm::vec2(top)));
    add_railing(deck, {stair_point(Stair::landing, Stair::newel, top),
                       stair_point(Stair::landing, Stair::shaft, top)});
}

/// The posts stand an eighth of a turn apart, but for one that would be in the doorway.
void add_frame(const PropMesher& mesher, const Stair& stair) {
    const PropMesher wood = mesher.in(MaterialId::timber);
    const float top = stair.top();
    const int storeys = std::max(static_cast<int>(top / 2.3F), 1);
    for (int post = 0; post < 8; ++post) {
        const float turns = static_cast<float>(post) / 8.0F;
        const float next = turns + 0.125F;
        wood.beam(stair_point(turns, post_ring, post == 7 ? 2.4F : 0.0F),
                  stair_point(turns, post_ring, top - 0.06F), glm::vec2(0.16F));
        wood.beam(stair_point(turns, post_ring, top - 1.1F),
                  stair_point(turns, Stair::deck, top - 0.15F), glm::vec2(0.1F));
        wood.beam(stair_point(turns, post_ring, top - 0.13F),
                  stair_point(turns, Stair::deck + 0.1F, top - 0.13F), {0.1F, 0.14F});
        wood.beam(stair_point(turns, Stair::deck, top),
                  stair_point(turns, Stair::deck, top + roof_clearance), glm::vec2(0.11F));
        for (int storey = post < 6 ? 0 : 1; storey < storeys; ++storey) {
            const glm::vec2 levels =
                top * glm::vec2(storey, storey + 1) / static_cast<float>(storeys);
            const int rising = (post + storey) % 2;
            wood.beam(stair_point(turns, post_ring, levels.x + 0.1F),
                      stair_point(next, post_ring, levels.x + 0.1F), {0.08F, 0.14F});
            wood.beam(stair_point(turns, post_ring, levels[rising]),
                      stair_point(next, post_ring, levels[1 - rising]), {0.06F, 0.09F});
        }
        if (post < 6) {
            const glm::vec3 from = stair_point(turns, post_ring + 0.1F, 0.3F);
            const glm::vec3 to = stair_point(next, post_ring + 0.1F, 0.3F);
            mesher.beam(from, to, {0.3F, 0.6F}, 0.02F);
            mesher.solid(plan_of(from), plan_of(to), 0.15F);
        }
    }
    // A screen keeps walkers from under the stair.
    const glm::vec3 end = stair_point(-Stair::landing, Stair::shaft, 0.0F);
    add_railing(wood, {0.1F * end, 0.55F * end, end});
    mesher.solid({}, plan_of(end), 0.05F);
    mesher.solid({}, {}, Stair::newel);
}

}  // namespace

void add_tower(const PropMesher& mesher, const PropRecipe& recipe) {
    constexpr float over_the_deck = roof_clearance + roof_rise;
    const float height = recipe.height > 0 ? 0.1F * static_cast<float>(recipe.height) : 11.0F;
    const Stair stair{std::max((height - over_the_deck) / Stair::rise, 0.8F)};
    mesher.model().stair = stair;
    mesher.model().outline = {.radius = post_ring + 0.25F};

    // The mesher's own frame is turned by a half.
    const PropMesher tower = mesher.turned(Stair::foot - 0.5F);
    const PropMesher wood = tower.in(MaterialId::timber);
    tower.shaded(0.7F).lathe({{post_ring + 0.2F, 0.0F}, {post_ring + 0.2F, 0.05F}, {0.0F, 0.05F}});
    wood.lathe({{Stair::newel, 0.0F}, {Stair::newel, stair.top() + roof_clearance + 1.2F}});
    add_frame(tower, stair);
    add_flights(wood, stair);
    add_deck(wood, stair);

    const PropMesher roof = tower.at((stair.top() + roof_clearance) * skyward).turned(1.0F / 16.0F);
    roof.in(MaterialId::timber)
        .lathe({{0.0F, 1.4F},
                {2.6F, 0.1F},
                {2.6F, -0.1F},
                {2.8F, -0.1F},
                {2.8F, 0.0F},
                {3.15F, -0.12F}},
               8);
    roof.in(MaterialId::roofing).lathe({{3.15F, -0.12F}, {3.17F, -0.06F}, {0.0F, roof_rise}}, 8);
}

}  // namespace wend
