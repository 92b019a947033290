#include <cmath>

#include "wend/baking/ground_sampling.h"
#include "wend/base/failure.h"
#include "wend/base/parallel.h"

#include "ground_blocks.h"
#include "sharp_ground.h"

namespace wend {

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
    const GroundBlocks blocks(*world.land, settings.ground_error,
                              sharp ? SharpGround::reach_on(world.ground()) : 0.0F);
    if (blocks.vertex_count() > most_vertices) {
        throw bad_input(
            "The ground would have {} million vertices, which is past the limit of 17 million. "
            "Raise --ground-error, or export an engine's folder.",
            blocks.vertex_count() / 1'000'000);
    }
    const std::size_t material = add_ground_material(model, world, settings, task);
    const std::vector<Bore> bores = bores_in(*world.land);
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
