#include <fmt/ranges.h>

#include "wend/baking/realtime.h"
#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"
#include "wend/scene/map_layers.h"
#include "wend/scene/terrain_making.h"
#include "wend/scene/tessellation.h"

#include "ground_blocks.h"

namespace wend {
namespace {

constexpr int inner_squares = 48;

std::string glsl_of(glm::vec4 value) {
    return fmt::format("vec4({:.5f}, {:.5f}, {:.5f}, {:.5f})", value.x, value.y, value.z, value.w);
}

/// Returns where the mesh of the surroundings is cut along one axis. Two cuts are at the map's
/// edges, and beyond those they grow farther apart.
std::vector<float> lines_across(float length, float longest_side) {
    const int squares = std::max(static_cast<int>(inner_squares * length / longest_side), 3);
    std::vector<float> lines;
    for (int line = 0; line <= squares; ++line) {
        lines.push_back(length * (static_cast<float>(line) / static_cast<float>(squares)));
    }
    float gap = longest_side / inner_squares / 2.0F;
    while (-lines.front() < std::max(9000.0F, 5.0F * longest_side)) {
        lines.insert(lines.begin(), lines.front() - gap);
        lines.push_back(lines.back() + gap);
        gap *= 1.1F;
    }
    return lines;
}

}  // namespace

GroundShading ground_shading_of(const World& world, const Surroundings& around, const Sky& sky) {
    const MaterialTable& materials = world.materials();
    const GroundLayers& ground = materials.ground;
    const int stride = map_stride_of(world.ground());
    constexpr int side = GroundShading::layer_side;
    GroundShading shading{
        .maps = std::get<Picture>(
            with_shadows(map_land(*world.land, stride), world.ground(), stride, sky.to_light)
                .texels),
        .outer_maps = std::get<Picture>(around.maps->texels),
        .colours = Picture({side, side * GroundShading::layer_count}),
        .normals = Picture({side, side * GroundShading::layer_count}),
        .noise = noise_texture()};

    std::vector<GroundLayer> layers(ground.layers.begin(), ground.layers.end());
    layers.push_back({.material = ground.macro});
    std::array<std::vector<std::string>, 4> columns;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const GroundLayer& layer = layers[i];
        const Material& material = materials[layer.material];
        const auto first = static_cast<std::ptrdiff_t>(i) * side * side;
        std::ranges::copy(stretched_to(material.maps->colour, {side, side}, untinted).values(),
                          shading.colours.values().begin() + first);
        std::ranges::copy(
            stretched_to(material.maps->normals, {side, side}, {128, 128, 255}).values(),
            shading.normals.values().begin() + first);
        columns[0].push_back(glsl_of({material.maps.mean_colour(),
                                      i < ground_role_count ? material.size : ground.macro_size}));
        columns[1].push_back(glsl_of({mean_colour_of(material), layer.macro_colour}));
        columns[2].push_back(glsl_of({material.variation.hues, material.variation.brightness}));
        columns[3].push_back(glsl_of({layer.edge, layer.cliff_size}));
    }
    constexpr std::array names{"layer_maps", "layer_tints", "layer_variations", "layer_edges"};
    const auto out = std::back_inserter(shading.constants);
    for (std::size_t i = 0; i < names.size(); ++i) {
        fmt::format_to(out, "const vec4 {0}[{1}] = vec4[{1}](\n    {2});\n", names.at(i),
                       layers.size(), fmt::join(columns.at(i), ",\n    "));
    }
    const float spacing = world.ground().spacing * static_cast<float>(stride);
    const glm::vec3 sunlight = sky.direct * sky.to_light.y;
    const glm::vec2 texels(shading.maps.width(), shading.maps.height() / glsl::map_layer_count);
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, glm::vec4>>{
             {"map_extent", {world.ground().bounds().size(), around.reach, spacing}},
             {"map_texels", {texels, 0.0F, 0.0F}},
             {"water_look",
              {water_tint_of(materials), world.water().sea_level.value_or(-max_height)}},
             {"canopy_colour", {linear_of(ground.canopy), 0.0F}},
             {"shade_share", {(sky.above + 1e-6F) / (sky.above + sunlight + 1e-6F), 0.0F}}}) {
        fmt::format_to(out, "const vec4 {} = {};\n", name, glsl_of(value));
    }
    return shading;
}

Grid<Mesh> ground_chunks_of(const World& world, float error, std::size_t most_vertices) {
    auto blocks = std::make_unique<GroundBlocks>(*world.land, error);
    // The ground under paving is kept whatever the error, so the limit may never be met.
    for (int tries = 0; tries < 10 && blocks->vertex_count() > most_vertices; ++tries) {
        error *= 1.8F;
        blocks = std::make_unique<GroundBlocks>(*world.land, error);
    }
    const std::vector<Bore> bores = bores_in(*world.land);
    return grid_of(blocks->chunks(), [&](glm::ivec2 chunk) {
        return welded(pierced(blocks->mesh_of(chunk), bores));
    });
}

Mesh surroundings_mesh(const Heightfield& ground, const Surroundings& around) {
    const Bounds map = ground.bounds();
    const std::vector<float> easts = lines_across(map.high.x, map.longest_side());
    const std::vector<float> souths = lines_across(map.high.y, map.longest_side());
    const float step = map.longest_side() / inner_squares;
    const Bounds hidden = map.grown(-0.1F * step);
    Mesh mesh;
    for_each_place(glm::ivec2(easts.size(), souths.size()), [&](glm::ivec2 at) {
        const glm::vec2 point(easts[at.x], souths[at.y]);
        const glm::vec2 edge = glm::clamp(point, map.low, map.high);
        const float excess = ground.height_at(edge) - around.height_at(edge);
        const float fading = 0.02F * map.longest_side() + 2.5F * std::abs(excess);
        // It runs on a little way beneath the map, so that no crack at the edge shows the sky.
        const float sunk = hidden.contains(point) ? 2.0F * step : 0.0F;
        const float height = around.height_at(point) +
                             excess * glm::smoothstep(fading, 0.0F, glm::distance(point, edge)) -
                             sunk;
        const std::uint32_t last = mesh.add({.position = {point.x, height, point.y}});
        const auto row = static_cast<std::uint32_t>(easts.size());
        if (at.x > 0 && at.y > 0 &&
            !(hidden.contains(point) && hidden.contains({easts[at.x - 1], souths[at.y - 1]}))) {
            mesh.add_quad(last - row - 1, last - 1, last, last - row);
        }
    });
    return welded(mesh);
}

Mesh water_beyond_map(const World& world, const Surroundings& around, const Bounds& horizon) {
    Mesh mesh = around.rivers ? *around.rivers : Mesh();
    if (const std::optional<float> level = world.water().sea_level) {
        add_level_surface(mesh, {horizon.corners(), world.ground().bounds().corners()}, *level, {});
    }
    return mesh;
}

}  // namespace wend
