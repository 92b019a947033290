#include "wend/scene/tessellation.h"

#include <array>
#include <deque>
#include <memory>

#include <GL/glu.h>

namespace wend {
namespace {

/// What GLU makes of a region.
struct Tessellation {
    std::vector<glm::vec2> corners;
    std::vector<std::uint32_t> triangles;  ///< Three indices into `corners` for each.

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

Tessellation tessellate(const Outlines& region) {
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
    return made;
}

}  // namespace

void add_level_surface(Mesh& mesh, const Outlines& region, float height, Colour colour) {
    const Tessellation made = tessellate(region);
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
