#include <cmath>

#include "wend/baking/ground_sampling.h"
#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/scene/clipping.h"

#include "ground_blocks.h"
#include "sharp_ground.h"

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
void subtract(const Facet& face, std::span<const glm::vec4> planes, std::vector<Facet>& outside) {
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
    std::vector<std::vector<glm::vec4>> near;
    for (const Bore& bore : bores) {
        const float reach = bore.half_width + bore.height + glm::distance(bore.from, bore.to);
        if (glm::distance(bore.from, glm::clamp(bore.from, ground.low, ground.high)) < reach) {
            near.push_back(planes_of(bore));
        }
    }
    if (near.empty()) {
        return ground;
    }
    Mesh open;
    for (std::size_t i = 0; i < ground.indices.size(); i += 3) {
        std::vector<Facet> faces{ground.face_at(i)};
        for (const std::vector<glm::vec4>& planes : near) {
            for (const Facet& face : std::exchange(faces, {})) {
                subtract(face, planes, faces);
            }
        }
        for (const Facet& face : faces) {
            open.add_face(face);
        }
    }
    return open;
}

std::size_t add_ground_material(Model& model, const World& world, const ModelSettings& settings,
                                const Task& task) {
    constexpr float finest_pixel = 0.125F;  // Metres. The cover has no finer detail.
    const Bounds map = world.ground().bounds();
    const float pixel =
        std::max(map.longest_side() / static_cast<float>(settings.texture_size), finest_pixel);
    const glm::ivec2 size = glm::max(glm::round(map.size() / pixel), 1.0F);
    Maps maps{.colour = sample_colours(world, Sampling::of_pixels(map, size), task)};
    return model.add_material(
        {.name = "ground", .maps = std::move(maps), .mapping = Mapping::fitted, .roughness = 1.0F});
}

void add_ground(Model& model, const World& world, const ModelSettings& settings,
                GroundDetail detail, const Task& task) {
    constexpr std::size_t most_vertices = 17'000'000;  // This allows 4097 by 4097, in 750 MB.
    task.report("ground");
    const auto sharp = detail == GroundDetail::near_mazes && !world.sites.empty()
                           ? std::make_optional<SharpGround>(world)
                           : std::nullopt;
    const GroundBlocks blocks(
        *world.land, settings.ground_error,
        sharp ? std::max(SharpGround::reach, 2.0F * world.ground().spacing) : 0.0F);
    if (blocks.vertex_count() > most_vertices) {
        throw bad_input(
            "The ground would have {} million vertices, which is past the limit of 17 million. "
            "Raise --ground-error, or export an engine's folder.",
            blocks.vertex_count() / 1'000'000);
    }
    const std::size_t material = add_ground_material(model, world, settings, task);
    const std::vector<Bore> bores =
        world.land->roadworks ? bores_of(**world.land->roadworks) : std::vector<Bore>{};
    const std::size_t group = model.add({.name = "ground"});
    for (int row = 0; row < blocks.chunks().y; ++row) {
        task.report("ground", static_cast<float>(row) / static_cast<float>(blocks.chunks().y));
        std::vector<Mesh> meshes(blocks.chunks().x);
        parallel_for(blocks.chunks().x, [&](int column) {
            meshes[column] = pierced(blocks.mesh_of({column, row}), bores);
        });
        for (int column = 0; column < blocks.chunks().x; ++column) {
            model.add({.name = fmt::format("ground_{}_{}", column, row),
                       .parent = group,
                       .is_solid = true},
                      sharp ? sharp->pieces_of(model, meshes[column], material)
                            : std::vector<Model::Piece>{{std::move(meshes[column]), material}});
        }
    }
}

}  // namespace wend
