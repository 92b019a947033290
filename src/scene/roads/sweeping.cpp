#include "roads/sweeping.h"

#include <cmath>
#include <ranges>

#include "wend/scene/tessellation.h"

namespace wend {
namespace {

/// Faces that meet at less than this (a cosine) are shaded as one curve.
constexpr float smooth_bend = 0.85F;

glm::vec3 direction_of(const Station& station, glm::vec2 right_and_up) {
    const glm::vec2 level = right_and_up.x * quarter_turn(station.heading);
    return {level.x, right_and_up.y, level.y};
}

}  // namespace

void sweep(Mesh& mesh, const Roadway& way, std::span<const std::size_t> stations,
           const Polyline& profile, const std::function<Colour(std::size_t station)>& colour_at) {
    const auto outward = [&](std::size_t edge) {
        return quarter_turn(glm::normalize(profile[edge + 1] - profile[edge]));
    };
    float girth = 0.0F;
    for (std::size_t edge = 0; edge + 1 < profile.size(); ++edge) {
        const auto blended = [&](std::size_t other) {
            const bool curves =
                other < profile.size() - 1 && glm::dot(outward(edge), outward(other)) > smooth_bend;
            return curves ? glm::normalize(outward(edge) + outward(other)) : outward(edge);
        };
        const std::array normals{blended(edge - 1), blended(edge + 1)};
        const std::array girths{girth, girth + glm::distance(profile[edge], profile[edge + 1])};
        for (const std::size_t i : stations) {
            const Station& station = way.stations[i];
            std::uint32_t last = 0;
            for (const std::size_t end : {0U, 1U}) {
                const glm::vec2 point = profile[edge + end];
                last = mesh.add({.position = station.offset(point.x, point.y),
                                 .normal = direction_of(station, normals.at(end)),
                                 .colour = colour_at(i),
                                 .uv = {way.pitch * static_cast<float>(i), girths.at(end)}});
            }
            if (i != stations.front()) {
                mesh.add_quad(last - 3, last - 2, last, last - 1);
            }
        }
        girth = girths[1];
    }
}

void add_slab(Mesh& mesh, const Station& station, const Ring& outline, float back, float front,
              Colour colour) {
    const glm::vec3 ahead(station.heading.x, 0.0F, station.heading.y);
    const auto corner = [&](glm::vec2 point, float along, glm::vec3 normal, glm::vec2 uv) {
        return mesh.add({.position = station.offset(point.x, point.y) + along * ahead,
                         .normal = normal,
                         .colour = colour,
                         .uv = uv});
    };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec2 from = outline[i];
        const glm::vec2 to = outline[(i + 1) % outline.size()];
        const glm::vec3 normal = direction_of(station, quarter_turn(glm::normalize(to - from)));
        const int across = std::abs(normal.y) > 0.7F ? 0 : 1;
        const std::uint32_t first = corner(from, back, normal, {back, from[across]});
        corner(to, back, normal, {back, to[across]});
        corner(to, front, normal, {front, to[across]});
        corner(from, front, normal, {front, from[across]});
        mesh.add_quad(first, first + 1, first + 2, first + 3);
    }

    Mesh face;
    add_level_surface(face, {Ring(outline.rbegin(), outline.rend())}, 0.0F, colour);
    for (const bool is_front : {false, true}) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vertex& vertex : face.vertices) {
            const glm::vec2 point(vertex.position.x, vertex.position.z);
            corner(point, is_front ? front : back, is_front ? ahead : -ahead, point);
        }
        for (std::size_t i = 0; i < face.indices.size(); i += 3) {
            mesh.add_triangle(first + face.indices[i], first + face.indices[i + (is_front ? 1 : 2)],
                              first + face.indices[i + (is_front ? 2 : 1)]);
        }
    }
}

Polyline mirrored(const Polyline& half) {
    Polyline whole;
    for (const glm::vec2 point : half | std::views::reverse) {
        if (point.x != 0.0F) {
            whole.emplace_back(-point.x, point.y);
        }
    }
    whole.insert(whole.end(), half.begin(), half.end());
    return whole;
}

std::vector<std::size_t> stations_between(const Roadway& way, std::size_t first, std::size_t last) {
    std::vector<std::size_t> chosen;
    for (std::size_t i = first; i < last;
         i += std::abs(way.stations[i].curvature) > 0.06F ? 1 : 2) {
        chosen.push_back(i);
    }
    chosen.push_back(last);
    return chosen;
}

}  // namespace wend
