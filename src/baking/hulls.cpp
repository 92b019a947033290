#include "hulls.h"

#include <algorithm>

#include "wend/base/failure.h"
#include "wend/models/solids.h"
#include "wend/scene/draping.h"
#include "wend/scene/tessellation.h"

namespace wend {

std::vector<Mesh> hulls_under(const Mesh& tops, float depth) {
    constexpr float thinnest = 0.004F;  // Metres. No engine makes a solid of a thinner sliver.
    std::vector<Mesh> hulls;
    for (std::size_t i = 0; i < tops.indices.size(); i += 3) {
        const std::vector<Vertex> top = tops.face_at(i);
        const glm::vec3 a = top[0].position;
        const glm::vec3 b = top[1].position;
        const glm::vec3 c = top[2].position;
        const float longest =
            std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
        if (glm::cross(b - a, c - a).y <= thinnest * longest) {
            continue;
        }
        Mesh& prism = hulls.emplace_back();
        for (const glm::vec3 corner : {a, b, c}) {
            prism.add({.position = corner});
            prism.add({.position = corner - glm::vec3(0.0F, depth, 0.0F)});
        }
        prism.add_triangle(0, 2, 4);
        prism.add_triangle(1, 5, 3);
        for (std::uint32_t side = 0; side < 6; side += 2) {
            const std::uint32_t next = (side + 2) % 6;
            prism.add_quad(side, side + 1, next + 1, next);
        }
    }
    return hulls;
}

std::vector<Mesh> hulls_along(const Roadway& way, Structure structure) {
    constexpr float longest = 3.0F;
    constexpr float deck = 0.3F;
    const CrossSection& section = way.section;
    const bool is_bridge = structure == Structure::bridge;
    const float inner = is_bridge ? section.half() : section.clear_half();
    const float outer = inner + (is_bridge ? CrossSection::verge : CrossSection::lining);
    const float height = is_bridge ? CrossSection::railing : section.headroom();
    Mesh floors;
    Mesh sides;
    for (const Roadway::Run& run : way.runs()) {
        const std::size_t last = std::min(run.end, way.stations.size() - 1);
        for (std::size_t from = run.first, to = 0; from < last && run.structure == structure;
             from = to) {
            to = std::min(from + way.stations_in(longest), last);
            const auto strip = [&](float left, float right, float up) {
                const auto corner = [&](std::size_t i, float aside) {
                    return Vertex{.position = way.stations[i].offset(aside, up)};
                };
                return std::vector{corner(from, left), corner(from, right), corner(to, right),
                                   corner(to, left)};
            };
            floors.add_face(strip(-inner, inner, 0.0F));
            sides.add_face(strip(-outer, -inner, height));
            sides.add_face(strip(inner, outer, height));
        }
    }
    std::vector<Mesh> hulls = hulls_under(floors, deck);
    std::ranges::move(hulls_under(sides, height + deck), std::back_inserter(hulls));
    return hulls;
}

std::vector<Mesh> hulls_of_walls(const Site& site, const Outlines& region) {
    std::vector<Mesh> hulls;
    for (const auto& [part, walls] : site.zoning->zones_of(region)) {
        Mesh top;
        add_level_surface(top, part, walls.height, {});
        if (site.draped_on) {
            top = draped(top, site.maze.placement, site.level, (*site.draped_on)->ground);
        }
        std::ranges::move(hulls_under(top, walls.height), std::back_inserter(hulls));
    }
    return hulls;
}

std::vector<Mesh> hulls_of_footbridges(const Site& site) {
    Mesh flights;
    Mesh decks;
    Mesh railings;
    for (const Footbridge& bridge : site.bridges->all()) {
        const auto strip = [&](const Bounds& own, float up) {
            std::vector<Vertex> face;
            for (const glm::vec2 corner : own.corners()) {
                const glm::vec2 at = bridge.from_own(corner);
                face.insert(face.begin(),
                            {.position = lifted_to(at, site.to_world(at).y - site.level +
                                                           bridge.height_at(corner.x) + up)});
            }
            return face;
        };
        const std::array bends{-bridge.reach(), -bridge.half_span, bridge.half_span,
                               bridge.reach()};
        const float half = bridge.half_width;
        for (std::size_t i = 1; i < bends.size(); ++i) {
            (i == 2 ? decks : flights)
                .add_face(strip({{bends.at(i - 1), -half}, {bends.at(i), half}}, 0.0F));
            for (const float from : {-half, half - Footbridge::railing_width}) {
                railings.add_face(strip(
                    {{bends.at(i - 1), from}, {bends.at(i), from + Footbridge::railing_width}},
                    Footbridge::railing_height));
            }
        }
    }
    std::vector<Mesh> hulls = hulls_under(flights, Footbridge::rise);
    std::ranges::move(hulls_under(decks, Footbridge::rise - Footbridge::headroom),
                      std::back_inserter(hulls));
    std::ranges::move(hulls_under(railings, Footbridge::railing_height), std::back_inserter(hulls));
    return hulls;
}

void add_hulls(Model& model, std::vector<Mesh> hulls) {
    constexpr std::size_t most_shapes = 250'000;
    if (model.shapes.size() + hulls.size() > most_shapes) {
        throw bad_input(
            "The collision is past the limit of {} convex pieces, so export a glb, and use complex "
            "collision for it.",
            most_shapes);
    }
    const Model::Node solid = model.nodes.back();
    for (std::size_t i = 0; i < hulls.size(); ++i) {
        model.add({.name = fmt::format("UCX_{}_{:02}", solid.name, i), .parent = solid.parent},
                  {{std::move(hulls[i])}});
    }
}

}  // namespace wend
