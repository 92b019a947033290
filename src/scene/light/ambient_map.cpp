#include "wend/scene/ambient_map.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "wend/base/cache.h"
#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"

#include "light/ambient_tracing.h"

namespace wend {
namespace {

/// The texels are doubled in size if there would be more tiles than this.
constexpr std::size_t most_fine_tiles = 400;

/// This many tiles cover over two square kilometres of maze. Any more are left unshaded.
constexpr std::size_t most_tiles = 2048;

using TileSources = std::map<std::pair<int, int>, std::vector<Part>>;

bool is_standing(const Vertex& vertex) {
    return vertex.position.y - vertex.floor > 2.0F * least_standing_height;
}

/// Returns rectangles round whatever of `part` stands up from the ground.
std::vector<Bounds> standing_areas(const Part& part) {
    constexpr float compact = 64.0F;  // Metres. A road is larger, and mostly lies flat.
    const Mesh& mesh = *part.mesh;
    if (part.bounds().longest_side() < compact) {
        return std::ranges::any_of(mesh.vertices, is_standing) ? std::vector{part.bounds()}
                                                               : std::vector<Bounds>{};
    }
    std::vector<Bounds> areas;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        if (const std::vector<Vertex> face = mesh.face_at(i);
            std::ranges::any_of(face, is_standing)) {
            Bounds& area = areas.emplace_back();
            for (const Vertex& corner : face) {
                area.include(plan_of(part.placed(corner.position)));
            }
        }
    }
    return areas;
}

TileSources sources_by_tile(std::span<const Part> parts, const AmbientMap& map) {
    const auto for_each_tile_near = [&](const Bounds& area, const auto& visit) {
        const Bounds reach = area.grown(map.texel * ambient_margin);
        for_each_place(glm::floor(reach.low / map.tile_side()),
                       glm::ceil(reach.high / map.tile_side()),
                       [&](glm::ivec2 place) { visit(std::pair(place.y, place.x)); });
    };
    std::vector<Part> built;
    std::ranges::copy_if(parts, std::back_inserter(built), [&](const Part& part) {
        const Material& material = (*map.materials)[part.material];
        return part.layer == Layer::scenery && material.shading == Shading::lit &&
               !material.is_plant;
    });
    TileSources tiles;
    for (const Part& part : built) {
        if ((*map.materials)[part.material].casts_shadow && part.role != MazeRole::furniture) {
            for (const Bounds& area : standing_areas(part)) {
                for_each_tile_near(area, [&](auto key) { tiles.try_emplace(key); });
            }
        }
    }
    for (const Part& part : built) {
        const Bounds reach = part.bounds().grown(map.texel * ambient_margin);
        const glm::ivec2 low = glm::floor(reach.low / map.tile_side());
        const glm::ivec2 end = glm::ceil(reach.high / map.tile_side());
        for (auto tile = tiles.lower_bound({low.y, low.x});
             tile != tiles.end() && tile->first.first < end.y; ++tile) {
            if (tile->first.second >= low.x && tile->first.second < end.x) {
                tile->second.push_back(part);
            }
        }
    }
    return tiles;
}

template <typename T>
std::size_t hash_of(const Grid<T>& grid) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(grid.values().data()), grid.values().size_bytes()});
}

/// Maps the fingerprint of a tile to its texels.
using BakedTiles = std::map<std::size_t, std::shared_ptr<const Picture>>;

/// The disk keeps the first bake of the last project that was opened, which is likely to be the
/// next.
constexpr std::string_view cache_entry = "ambient.tiles";

/// An entry begins with this, since a fingerprint covers only the walls.
std::string cache_key_of(const AmbientMap& map) {
    const auto& [to_light, direct_share] = map.light;
    return fmt::format("{} {} {} {} {};", to_light.x, to_light.y, to_light.z, direct_share,
                       map.texel);
}

BakedTiles read_tiles(const AmbientMap& map) {
    BakedTiles tiles;
    const std::string bytes = read_cached(cache_entry);
    if (const std::string key = cache_key_of(map); bytes.starts_with(key)) {
        for (auto unread = std::string_view(bytes).substr(key.size()); !unread.empty();) {
            std::size_t fingerprint = 0;
            take_bytes(unread, std::span(&fingerprint, 1));
            tiles[fingerprint] = std::make_shared<const Picture>(take_grid<Colour>(unread));
        }
    }
    return tiles;
}

void write_tiles(const AmbientMap& map) {
    std::string bytes = cache_key_of(map);
    for (const AmbientMap::Tile& tile : map.tiles) {
        append_bytes(bytes, std::span(&tile.fingerprint, 1));
        append_grid(bytes, *tile.texels);
    }
    write_cached(cache_entry, bytes);
}

/// Keeps the texels that `tile` or `baked` has, if they were baked from the same raster.
void bake_tile(AmbientMap::Tile& tile, const AmbientMap& map, const BakedTiles& baked) {
    const PixelFrame frame{
        glm::vec2(tile.place) * map.tile_side() - (ambient_margin + 0.5F) * map.texel, map.texel,
        glm::ivec2(glsl::ambient_tile_squares + 1 + 2 * ambient_margin)};
    const HeightRaster raster = rasterise_heights(tile.sources, *map.materials, frame);
    const std::size_t fingerprint =
        hash_of(raster.solid) + 3 * hash_of(raster.overhang) + 5 * hash_of(raster.albedo);
    if (std::exchange(tile.fingerprint, fingerprint) != fingerprint || !tile.texels) {
        const auto known = baked.find(fingerprint);
        tile.texels = known != baked.end()
                          ? known->second
                          : std::make_shared<const Picture>(trace_ambient(raster, map.light));
    }
}

}  // namespace

AmbientMap::Light ambient_light_of(const Sky& sky) {
    return {sky.to_light, luminance_of(sky.direct) / luminance_of(sky.direct + sky.above)};
}

AmbientMap bake_ambient(std::span<const Part> parts, const AmbientMap::Light& light,
                        const std::shared_ptr<const MaterialTable>& materials,
                        const AmbientMap& before, const Task& task) {
    AmbientMap map{.light = light, .materials = materials};
    TileSources sources = sources_by_tile(parts, map);
    if (sources.size() > most_fine_tiles) {
        map.texel *= 2.0F;
        sources = sources_by_tile(parts, map);
    }

    std::map<std::pair<int, int>, const AmbientMap::Tile*> earlier;
    if (before.texel == map.texel && before.light == map.light && before.materials == materials) {
        for (const AmbientMap::Tile& tile : before.tiles) {
            earlier[{tile.place.y, tile.place.x}] = &tile;
        }
    }
    std::vector<std::size_t> stale;
    for (auto& [key, nearby] : sources) {
        if (map.tiles.size() == most_tiles) {
            break;
        }
        const AmbientMap::Tile* const old = earlier[key];
        AmbientMap::Tile& tile = map.tiles.emplace_back(
            old != nullptr ? *old : AmbientMap::Tile{{key.second, key.first}});
        if (tile.sources != nearby) {
            tile.sources = std::move(nearby);
            stale.push_back(map.tiles.size() - 1);
        }
    }

    const bool is_first = before.tiles.empty() && !map.tiles.empty();
    const BakedTiles baked = is_first ? read_tiles(map) : BakedTiles{};
    constexpr int batch = 64;
    const auto count = static_cast<int>(stale.size());
    for (int first = 0; first < count; first += batch) {
        task.report("light", static_cast<float>(first) / static_cast<float>(count));
        parallel_for(std::min(batch, count - first), [&](int i) {
            throw_if_cancelled(task.stop());
            bake_tile(map.tiles[stale[first + i]], map, baked);
        });
    }
    const auto is_cached = [&](const AmbientMap::Tile& tile) {
        return baked.contains(tile.fingerprint);
    };
    if (is_first && !std::ranges::all_of(map.tiles, is_cached)) {
        write_tiles(map);
    }
    return map;
}

}  // namespace wend
