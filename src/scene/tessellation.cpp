#include "wend/scene/tessellation.h"

#include <array>
#include <deque>
#include <map>
#include <memory>

#ifdef _WIN32
#include <windows.h>  // GLU's header needs it first.
#endif
#include <GL/glu.h>

#ifndef GLAPIENTRY
#define GLAPIENTRY CALLBACK  // Windows has its own name for the calling convention.
#endif

namespace wend {
namespace {

/// What GLU makes of a region.
struct Tessellation : Triangulation {
    /// GLU hands back the pointers that it was given, so each index lives at a fixed address.
    std::deque<std::uint32_t> handles;

    void* add_corner(const GLdouble* position) {
        corners.emplace_back(position[0], position[1]);
        return &handles.emplace_back(handles.size());
    }
};

void GLAPIENTRY on_vertex(void* corner, void* made) {
    static_cast<Tessellation*>(made)->triangles.push_back(*static_cast<std::uint32_t*>(corner));
}

void GLAPIENTRY on_crossing(GLdouble* position, void** /*neighbours*/, GLfloat* /*weights*/,
                            void** corner, void* made) {
    *corner = static_cast<Tessellation*>(made)->add_corner(position);
}

/// Merely having this callback makes GLU emit plain triangles, and no fans or strips.
void GLAPIENTRY on_edge_flag(GLboolean /*flag*/) {}

/// Whether `d` lies well within the circle through the corners of a clockwise triangle.
bool is_in_circle(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 d) {
    const auto lifted = [&](glm::dvec2 point) {
        return glm::dvec3(point - d, glm::dot(point - d, point - d));
    };
    return glm::dot(lifted(a), glm::cross(lifted(b), lifted(c))) > 1e-7;
}

}  // namespace

Triangulation triangulate(const Outlines& region) {
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(),
                                                                         gluDeleteTess);
    GLUtesselator* const tessellator = owner.get();
    using Callback = void(GLAPIENTRY*)();
    gluTessCallback(tessellator, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(on_vertex));
    gluTessCallback(tessellator, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(on_crossing));
    gluTessCallback(tessellator, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(on_edge_flag));
    gluTessNormal(tessellator, 0.0, 0.0, 1.0);

    Tessellation made;
    gluTessBeginPolygon(tessellator, &made);
    for (const Ring& ring : region) {
        gluTessBeginContour(tessellator);
        for (const glm::vec2 point : ring) {
            std::array<GLdouble, 3> position{point.x, point.y, 0.0};
            gluTessVertex(tessellator, position.data(), made.add_corner(position.data()));
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);
    return {std::move(made.corners), std::move(made.triangles)};
}

Triangulation with_stout_triangles(Triangulation made) {
    using Edge = std::pair<std::uint32_t, std::uint32_t>;
    std::vector<std::uint32_t>& indices = made.triangles;
    const auto next = [](std::size_t slot) { return slot - slot % 3 + (slot + 1) % 3; };
    std::map<Edge, std::size_t> slots;  // For each edge, where in `indices` it begins.
    std::vector<Edge> waiting;
    const auto enter = [&](std::size_t slot) {
        slots[waiting.emplace_back(indices[slot], indices[next(slot)])] = slot;
    };
    for (std::size_t slot = 0; slot < indices.size(); ++slot) {
        enter(slot);
    }

    while (!waiting.empty()) {
        const auto [a, b] = waiting.back();
        waiting.pop_back();
        if (!slots.contains({a, b}) || !slots.contains({b, a})) {
            continue;
        }
        const std::size_t slot_ab = slots.at({a, b});
        const std::size_t slot_ba = slots.at({b, a});
        const std::uint32_t c = indices[next(next(slot_ab))];
        const std::uint32_t d = indices[next(next(slot_ba))];
        const std::vector<glm::vec2>& at = made.corners;
        const bool is_convex = cross(at[d] - at[a], at[c] - at[a]) > 1e-6F &&
                               cross(at[c] - at[b], at[d] - at[b]) > 1e-6F;
        if (is_convex && is_in_circle(at[a], at[b], at[c], at[d])) {
            slots.erase({a, b});
            slots.erase({b, a});
            indices[next(slot_ab)] = d;
            indices[next(slot_ba)] = c;
            for (const std::size_t slot : {slot_ab, next(slot_ab), next(next(slot_ab)), slot_ba,
                                           next(slot_ba), next(next(slot_ba))}) {
                enter(slot);
            }
        }
    }
    return made;
}

void add_level_surface(Mesh& mesh, const Outlines& region, float height, Colour colour) {
    const Triangulation made = triangulate(region);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 corner : made.corners) {
        mesh.add({.position = {corner.x, height, corner.y}, .colour = colour, .uv = corner});
    }
    const std::vector<std::uint32_t>& indices = made.triangles;
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        mesh.add_triangle(first + indices[i], first + indices[i + 2], first + indices[i + 1]);
    }
}

}  // namespace wend
