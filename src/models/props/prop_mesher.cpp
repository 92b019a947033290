#include "prop_mesher.h"

#include <numbers>

#include <glm/ext/matrix_transform.hpp>

namespace wend {
namespace {

constexpr float full_turn = 2.0F * std::numbers::pi_v<float>;

/// Winds the triangle to face the way that its normals do. One with no area is left out.
void add_facing(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const std::vector<Vertex>& all = mesh.vertices;
    const glm::vec3 area =
        glm::cross(all[b].position - all[a].position, all[c].position - all[a].position);
    if (glm::dot(area, area) > 1e-14F) {
        const bool agrees = glm::dot(area, all[a].normal + all[b].normal + all[c].normal) > 0.0F;
        mesh.add_triangle(a, agrees ? b : c, agrees ? c : b);
    }
}

void add_facing(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    add_facing(mesh, a, b, c);
    add_facing(mesh, a, c, d);
}

/// Returns the outward normal of a profile's segment at one of its ends. A gentle bend is smoothed.
glm::vec2 profile_normal(const Polyline& profile, std::size_t segment, std::size_t end) {
    const auto normal_of = [&](std::size_t i) {
        return -quarter_turn(glm::normalize(profile[i + 1] - profile[i]));
    };
    const glm::vec2 own = normal_of(segment);
    if (end == 0 ? segment == 0 : segment + 2 == profile.size()) {
        return own;
    }
    const glm::vec2 other = normal_of(end == 0 ? segment - 1 : segment + 1);
    return glm::dot(own, other) > 0.72F ? glm::normalize(own + other) : own;
}

}  // namespace

PropMesher::PropMesher(PropModel& model, MaterialMeshes& meshes, float tolerance)
    : model_(&model),
      meshes_(&meshes),
      tolerance_(tolerance),
      frame_(glm::scale(glm::mat4(1.0F), {-1.0F, 1.0F, -1.0F})) {}

PropMesher PropMesher::in(MaterialId material, Colour colour) const {
    PropMesher view = *this;
    view.material_ = material;
    view.colour_ = colour;
    return view;
}

PropMesher PropMesher::at(glm::vec3 origin) const {
    PropMesher view = *this;
    view.frame_ = glm::translate(frame_, origin);
    return view;
}

PropMesher PropMesher::turned(float turns) const {
    PropMesher view = *this;
    view.frame_ = glm::rotate(frame_, -full_turn * turns, skyward);
    return view;
}

PropMesher PropMesher::tilted(float turns) const {
    PropMesher view = *this;
    view.frame_ = glm::rotate(frame_, full_turn * turns, {1.0F, 0.0F, 0.0F});
    return view;
}

PropMesher PropMesher::shaded(float daylight) const {
    PropMesher view = *this;
    view.daylight_ = daylight;
    return view;
}

int PropMesher::sides_for(float radius) const {
    // A chord of one of n sides strays from its circle by about 5 r / n².
    return std::clamp(static_cast<int>(std::sqrt(7.0F * radius / tolerance_)) + 1, 4, 40);
}

void PropMesher::add(const Mesh& mesh) const {
    Mesh own{.indices = mesh.indices};
    for (Vertex vertex : mesh.vertices) {
        vertex.position = placed(vertex.position);
        vertex.position.y = std::max(vertex.position.y, 0.0F);
        vertex.normal = glm::mat3(frame_) * vertex.normal;
        vertex.colour = srgb_of(linear_of(colour_) * linear_of(vertex.colour));
        vertex.colour.a = byte_of(daylight_);
        own.add(vertex);
    }
    (*meshes_)[material_].append(own);
}

void PropMesher::hexahedron(const std::array<glm::vec3, 8>& corners, float bevel) const {
    const auto edge = [&](unsigned corner, unsigned axis) {
        return corners.at(corner ^ (1U << (axis % 3))) - corners.at(corner);
    };
    glm::vec3 lengths(0.0F);
    for (unsigned i = 0; i < 24; ++i) {
        lengths[static_cast<int>(i % 3)] += glm::length(edge(i / 3, i)) / 8.0F;
    }
    const float longest = std::max({lengths.x, lengths.y, lengths.z});
    const float shortest = std::min({lengths.x, lengths.y, lengths.z});
    const float middle = lengths.x + lengths.y + lengths.z - longest - shortest;
    if (!shows(std::min(2.0F * middle, 0.5F * std::sqrt(middle * longest)))) {
        return;
    }
    bevel = bevel > tolerance_ ? bevel : 0.0F;

    // The grain runs along the longest axis, and each block has a piece of the pattern to itself.
    const unsigned along =
        lengths.y == longest ? 1 : 2 * static_cast<unsigned>(lengths.z == longest);
    const glm::vec3 first = placed(corners[0]);
    const glm::vec2 shift = glm::fract(glm::vec2(7.3F * first.x + 3.1F * first.y, 5.7F * first.z));
    const glm::vec3 centre = (corners[0] + corners[3] + corners[5] + corners[6]) / 4.0F;

    // Each corner has a vertex on each of its three faces.
    Mesh mesh;
    for (unsigned i = 0; i < 24; ++i) {
        const unsigned corner = i / 3;
        const glm::vec3 u = edge(corner, i + 1);
        const glm::vec3 v = edge(corner, i + 2);
        const glm::vec3 normal = glm::normalize(glm::cross(u, v));
        const glm::vec3 position = corners.at(corner) + u * std::min(bevel / glm::length(u), 0.4F) +
                                   v * std::min(bevel / glm::length(v), 0.4F);
        const auto measure = [&](unsigned axis) {
            return glm::dot(position - centre, glm::normalize(edge(0, axis)));
        };
        mesh.add({.position = position,
                  .normal = glm::dot(normal, position - centre) < 0.0F ? -normal : normal,
                  .colour = untinted,
                  .uv = shift + (i % 3 == along ? glm::vec2(measure(i + 1), measure(i + 2))
                                                : glm::vec2(measure(along + 1) + measure(along + 2),
                                                            measure(along)))});
    }
    for (unsigned i = 0; i < 24; ++i) {
        const unsigned corner = i / 3;
        const unsigned axis = i % 3;
        const unsigned next = (axis + 1) % 3;
        const unsigned u = 1U << next;
        const unsigned v = 1U << ((axis + 2) % 3);
        if ((corner & (u | v)) == 0) {
            add_facing(mesh, i, 3 * (corner | u) + axis, 3 * (corner | u | v) + axis,
                       3 * (corner | v) + axis);
        }
        if ((corner & v) == 0) {
            add_facing(mesh, i, 3 * corner + next, 3 * (corner | v) + next,
                       3 * (corner | v) + axis);
        }
        if (axis == 0) {
            add_facing(mesh, i, i + 1, i + 2);
        }
    }
    add(mesh);
}

void PropMesher::box(glm::vec3 centre, glm::vec3 size, float bevel) const {
    const glm::vec3 half(0.0F, size.y / 2.0F, 0.0F);
    beam(centre - half, centre + half, plan_of(size), bevel);
}

void PropMesher::frustum(glm::vec2 heights, glm::vec2 sides, float bevel) const {
    std::array<glm::vec3, 8> corners{};
    for (unsigned i = 0; i < 8; ++i) {
        const auto end = static_cast<int>((i >> 1U) & 1U);
        corners.at(i) = lifted_to((glm::vec2(i & 1U, i >> 2U) - 0.5F) * sides[end], heights[end]);
    }
    hexahedron(corners, bevel);
}

void PropMesher::beam(glm::vec3 from, glm::vec3 to, glm::vec2 section, float bevel) const {
    const glm::vec3 along = glm::normalize(to - from);
    const glm::vec3 across = std::abs(along.y) > 0.999F
                                 ? glm::vec3(1.0F, 0.0F, 0.0F)
                                 : glm::normalize(glm::cross(skyward, along));
    std::array<glm::vec3, 8> corners{};
    for (unsigned i = 0; i < 8; ++i) {
        const glm::vec2 offset = (glm::vec2(i & 1U, i >> 2U) - 0.5F) * section;
        corners.at(i) =
            ((i & 2U) == 0 ? from : to) + offset.x * across + offset.y * glm::cross(across, along);
    }
    hexahedron(corners, bevel);
}

void PropMesher::lathe(const Polyline& profile, int facets, int flutes) const {
    const Bounds bounds = bounds_of(profile);
    const float radius = bounds.high.x;
    if (!shows(std::min(4.0F * radius, 0.5F * std::sqrt(2.0F * radius * length_of(profile))))) {
        return;
    }
    Polyline line = simplified(profile, std::min(0.5F * tolerance_, 0.4F * radius));
    line.erase(std::ranges::unique(line).begin(), line.end());
    flutes = shows(0.04F * radius) ? flutes : 0;
    const int smooth_sides = flutes > 0 ? 3 * flutes : sides_for(radius);
    const int sides = facets > 0 ? facets : smooth_sides;
    const bool is_flat = facets > 0 || flutes > 0;

    Mesh mesh;
    float travelled = 0.0F;
    for (std::size_t segment = 0; segment + 1 < line.size(); ++segment) {
        const float length = glm::distance(line[segment], line[segment + 1]);
        const float girth = is_flat ? 0.0F : full_turn * radius;
        for (int side = 0; side < sides; ++side) {
            const auto way_at = [&](int edge) {
                const float groove = flutes > 0 && edge % 3 != 0 ? 0.93F : 1.0F;
                return groove *
                       direction_at((static_cast<float>(edge) + 0.5F) / static_cast<float>(sides));
            };
            const glm::vec2 chord = glm::normalize(way_at(side + 1) - way_at(side));
            for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
                const int edge = side + corner.x;
                const glm::vec2 point = line[segment + corner.y];
                const glm::vec2 lean = profile_normal(line, segment, corner.y);
                const glm::vec2 place = point.x * way_at(edge);
                const float round =
                    is_flat ? glm::dot(place, chord) + 0.37F * static_cast<float>(side)
                            : girth * static_cast<float>(edge) / static_cast<float>(sides);
                mesh.add({.position = lifted_to(place, point.y),
                          .normal = lifted_to(
                              lean.x * (is_flat ? -quarter_turn(chord) : way_at(edge)), lean.y),
                          .colour = untinted,
                          .uv = std::abs(line[segment].y - line[segment + 1].y) < 1e-3F
                                    ? place
                                    : glm::vec2(round, -travelled -
                                                           length * static_cast<float>(corner.y))});
            }
            const auto end = static_cast<std::uint32_t>(mesh.vertices.size());
            add_facing(mesh, end - 4, end - 3, end - 2, end - 1);
        }
        travelled += length;
    }
    add(mesh);
}

void PropMesher::ball(float height, float radius) const {
    lathe(arc_of({0.0F, height}, glm::vec2(radius), -0.25F, 0.25F, 12));
}

void PropMesher::tube(std::span<const glm::vec3> points, float radius) const {
    if (!shows(3.0F * radius)) {
        return;
    }
    const auto sides = static_cast<std::uint32_t>(std::min(sides_for(radius), 10));
    Mesh mesh;
    glm::vec3 across(0.57F, 0.11F, 0.81F);
    float travelled = 0.0F;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec3 before = points[i == 0 ? 0 : i - 1];
        const glm::vec3 along = glm::normalize(points[std::min(i + 1, points.size() - 1)] - before);
        across = glm::normalize(across - along * glm::dot(along, across));
        travelled += glm::distance(before, points[i]);
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const float turns = static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec3 out =
                direction_at(turns).x * across + direction_at(turns).y * glm::cross(along, across);
            const std::uint32_t last = mesh.add({.position = points[i] + radius * out,
                                                 .normal = out,
                                                 .colour = untinted,
                                                 .uv = {full_turn * radius * turns, travelled}});
            if (i > 0 && side > 0) {
                add_facing(mesh, last - sides - 2, last - 1, last, last - sides - 1);
            }
        }
    }
    add(mesh);
}

void PropMesher::stone(glm::vec3 centre, glm::vec3 radii, std::uint64_t seed) const {
    if (shows(0.7F * radii.x)) {
        Mesh mesh;
        Random random(seed);
        add_stone(mesh, centre, radii, std::clamp(sides_for(radii.x) / 2, 2, 12), random);
        add(mesh);
    }
}

void PropMesher::card(const PlantCard& card) const {
    Mesh mesh;
    add_card(mesh, card);
    add(mesh);
}

void PropMesher::solid(glm::vec2 from, glm::vec2 to, float radius) const {
    if (model_->lods.empty()) {
        model_->solids.push_back({{plan_of(placed(lifted_to(from, 0.0F))),
                                   plan_of(placed(lifted_to(to, 0.0F))), radius}});
    }
}

void PropMesher::light(glm::vec3 at, glm::vec3 light, float range) const {
    model_->light = {placed(at), light, range};
}

Polyline arc_of(glm::vec2 centre, glm::vec2 radii, float from, float to, int steps) {
    Polyline points;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        points.push_back(centre + radii * direction_at(glm::mix(from, to, share)));
    }
    return points;
}

Polyline joined(std::initializer_list<Polyline> lines) {
    Polyline all;
    for (const Polyline& line : lines) {
        for (const glm::vec2 point : line) {
            if (all.empty() || glm::distance(all.back(), point) > 1e-4F) {
                all.push_back(point);
            }
        }
    }
    return all;
}

}  // namespace wend
