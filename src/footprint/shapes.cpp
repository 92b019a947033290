#include "wend/footprint/shapes.h"

#include <cmath>

#include <clipper.hpp>

namespace wend {
namespace {

namespace clipper = ClipperLib;

constexpr double millimetres = 1000.0;
constexpr double arc_tolerance = 6.0;  ///< Millimetres by which a rounded corner may fall short.
constexpr double mitre_limit = 2.0;

clipper::Paths to_paths(const Outlines& rings) {
    clipper::Paths paths;
    for (const Ring& ring : rings) {
        clipper::Path& path = paths.emplace_back();
        for (const glm::vec2 point : ring) {
            path.emplace_back(std::llround(point.x * millimetres),
                              std::llround(point.y * millimetres));
        }
    }
    return paths;
}

Ring to_ring(const clipper::Path& path) {
    Ring ring;
    for (const clipper::IntPoint& point : path) {
        ring.emplace_back(glm::dvec2(point.X, point.Y) / millimetres);
    }
    return ring;
}

Outlines to_outlines(const clipper::Paths& paths) {
    Outlines rings;
    for (const clipper::Path& path : paths) {
        rings.push_back(to_ring(path));
    }
    return rings;
}

template <typename Result>
void clip(clipper::ClipType operation, const Outlines& a, const Outlines& b, Result& result) {
    clipper::Clipper sweep;
    sweep.AddPaths(to_paths(a), clipper::ptSubject, true);
    sweep.AddPaths(to_paths(b), clipper::ptClip, true);
    sweep.Execute(operation, result, clipper::pftNonZero, clipper::pftNonZero);
}

Outlines combine(clipper::ClipType operation, const Outlines& a, const Outlines& b) {
    clipper::Paths result;
    clip(operation, a, b, result);
    return to_outlines(result);
}

Outlines offset(const Outlines& lines, float distance, clipper::JoinType join,
                clipper::EndType end) {
    clipper::ClipperOffset sweep(mitre_limit, arc_tolerance);
    sweep.AddPaths(to_paths(lines), join, end);
    clipper::Paths result;
    sweep.Execute(result, distance * millimetres);
    return to_outlines(result);
}

}  // namespace

Outlines unite(const Outlines& a, const Outlines& b) {
    return combine(clipper::ctUnion, a, b);
}

Outlines subtract(const Outlines& from, const Outlines& cut) {
    return combine(clipper::ctDifference, from, cut);
}

Outlines intersect(const Outlines& a, const Outlines& b) {
    return combine(clipper::ctIntersection, a, b);
}

Outlines inflate(const Outlines& region, float distance) {
    return offset(region, distance, clipper::jtRound, clipper::etClosedPolygon);
}

Outlines thicken(const std::vector<Polyline>& lines, float width, Ends ends) {
    if (ends == Ends::round) {
        return offset(lines, width / 2.0F, clipper::jtRound, clipper::etOpenRound);
    }
    return offset(lines, width / 2.0F, clipper::jtMiter,
                  ends == Ends::butt ? clipper::etOpenButt : clipper::etOpenSquare);
}

std::vector<Polygon> polygons_of(const Outlines& region) {
    clipper::PolyTree tree;
    clip(clipper::ctUnion, region, {}, tree);
    std::vector<Polygon> polygons;
    for (const clipper::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (!node->IsHole()) {
            Polygon& polygon = polygons.emplace_back(Polygon{.outline = to_ring(node->Contour)});
            for (const clipper::PolyNode* hole : node->Childs) {
                polygon.holes.push_back(to_ring(hole->Contour));
            }
        }
    }
    return polygons;
}

}  // namespace wend
