#include "model/hulls.h"

namespace wend {

Mesh hulls_under(const Mesh& tops, float depth) {
    constexpr float gap = 0.002F;  // Unreal takes pieces that touch for one, and fills it out.
    Mesh hulls;
    for (std::size_t i = 0; i < tops.indices.size(); i += 3) {
        const std::vector<Vertex> top = tops.face_at(i);
        const auto corner = [&](std::size_t j) { return top[j % 3].position; };
        glm::vec3 centre(0.0F);
        float girth = 0.0F;
        for (std::size_t j = 0; j < 3; ++j) {
            const float opposite = glm::distance(corner(j + 1), corner(j + 2));
            centre += opposite * corner(j);
            girth += opposite;
        }
        const float inradius =
            glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y / (girth + 1e-9F);
        if (inradius < 2.0F * gap) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(hulls.vertices.size());
        for (std::size_t j = 0; j < 3; ++j) {
            const glm::vec3 point = glm::mix(corner(j), centre / girth, gap / inradius);
            hulls.add({.position = point});
            hulls.add({.position = point - glm::vec3(0.0F, depth, 0.0F)});
        }
        hulls.add_triangle(first, first + 2, first + 4);
        hulls.add_triangle(first + 1, first + 5, first + 3);
        for (std::uint32_t side = 0; side < 6; side += 2) {
            const std::uint32_t next = first + (side + 2) % 6;
            hulls.add_quad(first + side, first + side + 1, next + 1, next);
        }
    }
    return hulls;
}

Mesh hulls_along(const Roadway& way, Structure structure) {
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
    Mesh hulls = hulls_under(floors, deck);
    hulls.append(hulls_under(sides, height + deck));
    return hulls;
}

void add_hulls(Model& model, Mesh hulls) {
    const Model::Node& solid = model.nodes.back();
    model.add({.name = "UCX_" + solid.name, .parent = solid.parent}, {{std::move(hulls)}});
}

}  // namespace wend
