#include <algorithm>
#include <iterator>
#include <utility>

#include "wend/baking/model.h"
#include "wend/scene/clipping.h"

namespace wend {
namespace {

using Facet = std::vector<Vertex>;

/// Returns the planes round a bore. A point is inside where its dot product with each is positive.
std::vector<glm::vec4> planes_of(const Bore& bore) {
    constexpr int facets = 12;
    constexpr float overlap = 0.6F;  // As in resources/shaders/ground.frag.
    const glm::vec3 run = bore.to - bore.from;
    const float length = glm::length(glm::vec2(run.x, run.z));
    const glm::vec3 ahead = glm::vec3(run.x, 0.0F, run.z) / length;
    const glm::vec3 right(-ahead.z, 0.0F, ahead.x);
    const glm::vec3 up = glm::vec3(0.0F, 1.0F, 0.0F) - ahead * (run.y / length);
    const auto plane = [&](glm::vec3 inward, float offset) {
        return glm::vec4(inward, offset - glm::dot(inward, bore.from));
    };
    std::vector planes{plane(up, 0.0F), plane(ahead, overlap), plane(-ahead, length + overlap)};
    const float springing = Bore::springing * bore.height;
    for (int facet = 0; facet <= facets; ++facet) {
        const glm::vec2 outward = direction_at(0.5F * static_cast<float>(facet) / facets) /
                                  glm::vec2(bore.half_width, bore.height - springing);
        planes.push_back(plane(-outward.x * right - outward.y * up, 1.0F + outward.y * springing));
    }
    return planes;
}

/// Adds to `outside` the pieces of `face` that the convex `planes` do not hold.
void add_pieces_outside(const Facet& face, std::span<const glm::vec4> planes,
                        std::vector<Facet>& outside) {
    std::vector<Facet> pieces;
    Facet inside = face;
    for (const glm::vec4 plane : planes) {
        const auto depth = [&](const Vertex& vertex) {
            return glm::dot(plane, glm::vec4(vertex.position, 1.0F));
        };
        pieces.push_back(clipped(inside, [&](const Vertex& vertex) { return -depth(vertex); }));
        inside = clipped(inside, depth);
        if (inside.size() < 3) {
            outside.push_back(face);
            return;
        }
    }
    std::ranges::copy_if(pieces, std::back_inserter(outside),
                         [](const Facet& piece) { return piece.size() >= 3; });
}

}  // namespace

Mesh pierced(const Mesh& ground, std::span<const Bore> bores) {
    std::vector<std::vector<glm::vec4>> nearby;
    for (const Bore& bore : bores) {
        const float reach = bore.half_width + bore.height + glm::distance(bore.from, bore.to);
        if (glm::distance(bore.from, glm::clamp(bore.from, ground.low, ground.high)) < reach) {
            nearby.push_back(planes_of(bore));
        }
    }
    if (nearby.empty()) {
        return ground;
    }
    Mesh open;
    for (std::size_t i = 0; i < ground.indices.size(); i += 3) {
        std::vector<Facet> faces{ground.face_at(i)};
        for (const std::vector<glm::vec4>& planes : nearby) {
            for (const Facet& face : std::exchange(faces, {})) {
                add_pieces_outside(face, planes, faces);
            }
        }
        for (const Facet& face : faces) {
            open.add_face(face);
        }
    }
    return open;
}

std::vector<Bore> bores_in(const Land& land) {
    return land.roadworks ? bores_of(**land.roadworks) : std::vector<Bore>{};
}

}  // namespace wend
