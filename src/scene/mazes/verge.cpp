// Meshes the verge round a maze: bare earth, worn tracks, flowers, stones and a fence.

#include "wend/footprint/shapes.h"
#include "wend/models/solids.h"
#include "wend/scene/draping.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/tessellation.h"
#include "wend/terrain/noise.h"

#include "mazes/wall_shape.h"

namespace wend {
namespace {

// Both lie under paving, which is 3 cm above the ground.
constexpr float verge_height = 0.012F;
constexpr float worn_height = 0.021F;

/// Moves the edges of a region to and fro by about `amount` metres.
Outlines ragged(Outlines region, float amount) {
    for (Ring& ring : region) {
        ring = with_short_edges(ring, std::max(0.22F, length_of(ring) / 4000.0F));
        for (glm::vec2& point : ring) {
            point += amount * wander(point / 2.1F, {61, 4, 0.55F});
        }
    }
    return unite(region);
}

class Verge {
public:
    Verge(const World& world, const Site& site)
        : world_(world),
          site_(site),
          footprint_(*site.footprint),
          dressing_(world.project.theme->dressing) {
        // The maze's edge is cut into short faces, each of which looks away from the maze.
        for (const Ring& ring : inflate(footprint_.ground(), edge_offset)) {
            const Polyline points = subdivided(simplified(closed(ring), 0.03F),
                                               std::max(0.5F, length_of(ring) / 4000.0F));
            for (std::size_t i = 1; i < points.size(); ++i) {
                edge_.push_back({points[i - 1], points[i]});
            }
        }
    }

    [[nodiscard]] MaterialMeshes meshes() && {
        lay_earth();
        for (const WallFace& face : edge_) {
            plant_border(face);
            scatter(face);
        }
        if (dressing_.has_fence) {
            build_fence();
        }
        return std::move(meshes_);
    }

private:
    static constexpr float edge_offset = 0.1F;

    /// Returns the height of the ground above the maze's floor.
    [[nodiscard]] float height_at(glm::vec2 point) const {
        return world_.land
                   ? world_.ground().height_at(site_.maze.placement.to_map(point)) - site_.level
                   : 0.0F;
    }

    /// Whether `point` is on dry ground, and clear of every road, maze and way in.
    [[nodiscard]] bool is_free(glm::vec2 point) const {
        const auto is_in_the_way = [&](const Entrance& entrance) {
            const glm::vec2 nearest =
                nearest_on_segment(point, entrance.at, entrance.at + 6.0F * entrance.outward);
            return glm::distance(point, nearest) < 0.5F * site_.maze.walls.corridor + 0.45F;
        };
        const glm::vec2 place = site_.maze.placement.to_map(point);
        const auto covers = [&](const Site& site) {
            return site.footprint &&
                   encloses(site.footprint->ground(), site.maze.placement.to_local(place));
        };
        return std::ranges::none_of(site_.survey->entrances, is_in_the_way) &&
               std::ranges::none_of(world_.sites, covers) &&
               (!world_.land || (world_.water().depth_at(world_.ground(), place) == 0.0F &&
                                 !world_.land->roads().nearest(place, 0.5F)));
    }

    void lay(MaterialId material, const Outlines& region, float height) {
        Mesh mesh;
        add_level_surface(mesh, subtract(region, inflate(footprint_.ground(), -0.25F)), height,
                          untinted);
        meshes_[material] =
            world_.land ? draped(mesh, site_.maze.placement, site_.level, world_.ground()) : mesh;
    }

    void lay_earth() {
        if (dressing_.verge > 0.0F) {
            lay(MaterialId::verge,
                ragged(inflate(footprint_.ground(), dressing_.verge),
                       0.6F * dressing_.verge * (1.0F - dressing_.border)),
                verge_height);
        }
        if (dressing_.wear == 0.0F) {
            return;
        }
        // Feet fan out from an entrance, and their track narrows as it leaves.
        const float width = std::min(site_.maze.walls.corridor, 4.0F);
        Outlines worn;
        for (const auto& [at, outward] : site_.survey->entrances) {
            Random random = random_at(at, 9);
            constexpr int patches = 40;
            for (int patch = 0; patch < patches; ++patch) {
                const float share = static_cast<float>(patch) / patches;
                const glm::vec2 centre = at +
                                         outward * (0.2F + 7.0F * dressing_.wear * share * share) +
                                         quarter_turn(outward) * width *
                                             random.between(-0.5F, 0.5F) * (0.5F - 0.2F * share);
                std::ranges::move(
                    thicken({{centre}},
                            0.45F + 1.05F * width * (1.0F - share) * random.between(0.6F, 1.0F),
                            Ends::round),
                    std::back_inserter(worn));
            }
        }
        lay(MaterialId::earth, ragged(unite(worn), 0.45F), worn_height);
    }

    /// `colour` picks one of the four clumps of the picture.
    void add_clump(MaterialId material, glm::vec2 point, float size, std::optional<int> colour,
                   Random& random) {
        const glm::vec2 corner =
            0.5F * glm::vec2(colour.value_or(0) % 2, colour.value_or(0) >= 2 ? 1 : 0);
        const float turns = random.unit();
        const float floor = height_at(point);
        for (int card = 0; card < 3; ++card) {
            const glm::vec2 way = direction_at(turns + static_cast<float>(card) / 3.0F);
            add_card(meshes_[material],
                     {.root = lifted_to(point - 0.1F * size * way, floor - 0.05F * size),
                      .rise = size * lifted_to(0.55F * way, 0.9F),
                      .half_width = lifted_to(0.5F * size * quarter_turn(way), 0.0F),
                      .normal = lifted_to(0.4F * way, 1.0F),
                      .frame = {corner, corner + (colour ? 0.5F : 1.0F)},
                      .shade = random.between(0.8F, 1.0F),
                      .floor = floor});
        }
    }

    /// Flowers of one colour grow together, in drifts.
    [[nodiscard]] static int colour_at(glm::vec2 point) {
        return random_at(glm::floor(point / 2.6F + wander(point / 2.0F, {62, 1})), 10).below(4);
    }

    void plant_border(const WallFace& face) {
        constexpr float row_pitch = 0.4F;
        Random random = random_at(face.middle(), 11);
        const auto rows = static_cast<int>(dressing_.verge / row_pitch);
        for (int row = 0; row < rows; ++row) {
            const glm::vec2 point = glm::mix(face.from, face.to, random.unit()) +
                                    face.outward() * row_pitch * (static_cast<float>(row) + 0.5F);
            if (random.chance(dressing_.border * 2.0F * face.length()) && is_free(point)) {
                add_clump(MaterialId::flowers, point,
                          random.between(0.8F, 1.0F) *
                              std::max(0.95F - 0.17F * static_cast<float>(row), 0.45F),
                          colour_at(point), random);
            }
        }
        const glm::vec2 outer_edge =
            face.middle() + face.outward() * dressing_.verge * random.between(0.5F, 1.2F);
        if (random.chance(dressing_.weeds * (1.0F - dressing_.border) * 2.0F * face.length()) &&
            is_free(outer_edge)) {
            add_clump(MaterialId::weeds, outer_edge, random.between(0.4F, 0.8F), std::nullopt,
                      random);
        }
    }

    /// Things lie thickest near the maze, and in groups.
    void scatter(const WallFace& face) {
        constexpr float reach = 11.0F;
        Random random = random_at(face.middle(), 12);
        const auto pick_place = [&] {
            const float share = random.unit();
            const glm::vec2 way =
                glm::normalize(face.outward() + random.between(-0.8F, 0.8F) * face.along());
            return face.middle() + way * (dressing_.verge + 0.4F + reach * share * share);
        };
        for (int attempt = 0; attempt < 4; ++attempt) {
            const glm::vec2 point = pick_place();
            const float grouping =
                glm::smoothstep(-0.1F, 0.3F, fractal_noise(point / 4.0F, {63, 1}));
            if (random.chance(dressing_.flowers * grouping * 2.0F * face.length()) &&
                is_free(point)) {
                add_clump(MaterialId::flowers, point, random.between(0.4F, 0.62F),
                          colour_at(0.5F * point), random);
            }
        }
        const glm::vec2 point = pick_place();
        if (random.chance(dressing_.stones * 1.2F * face.length()) && is_free(point)) {
            const float size = 0.14F + 0.5F * random.unit() * random.unit();
            const float floor = height_at(point);
            Mesh stone;
            add_stone(stone, lifted_to(point, floor + 0.15F * size),
                      size * glm::vec3{1.0F, 0.7F, random.between(0.7F, 1.2F)}, 3, random);
            for (Vertex& vertex : stone.vertices) {
                vertex.floor = floor;
            }
            meshes_[MaterialId::boulder].append(stone);
        }
    }

    /// The fence stands nearer to the outer wall than a walker can come. It has a gap wherever the
    /// wall has one.
    void build_fence() {
        constexpr float height = 1.2F;
        const auto is_walled = [&](glm::vec2 point) {
            const auto wall = footprint_.nearest_wall(point);
            return wall && wall->distance < edge_offset + 0.03F;
        };
        Mesh& mesh = meshes_[MaterialId::planks];
        float since_post = 1e9F;
        bool was_fenced = false;
        for (const WallFace& face : edge_) {
            const bool is_fenced = is_walled(face.from) && is_walled(face.to);
            const glm::vec3 from = lifted_to(face.from, height_at(face.from));
            const glm::vec3 to = lifted_to(face.to, height_at(face.to));
            const glm::vec3 outward = lifted_to(face.outward(), 0.0F);
            const std::size_t first = mesh.vertices.size();
            if (std::exchange(was_fenced, is_fenced) != is_fenced ||
                (is_fenced && since_post > 1.9F)) {
                add_box(mesh, from + skyward * height / 2.0F,
                        {0.065F * lifted_to(face.along(), 0.0F), skyward * height / 2.0F,
                         0.065F * outward});
                since_post = 0.0F;
            }
            for (int rail = 0; is_fenced && rail < 3; ++rail) {
                add_box(mesh,
                        (from + to) / 2.0F + skyward * (0.35F + 0.34F * static_cast<float>(rail)),
                        {(to - from) / 2.0F, 0.055F * skyward, 0.025F * outward}, 0.3F);
            }
            since_post += face.length();
            for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
                vertex.floor = from.y;
            }
        }
    }

    const World& world_;
    const Site& site_;
    const Footprint& footprint_;
    const Dressing& dressing_;
    std::vector<WallFace> edge_;
    MaterialMeshes meshes_;
};

}  // namespace

MaterialMeshes mesh_verge(const World& world, const Site& site) {
    return world.project.theme->dressing == Dressing{} ? MaterialMeshes{}
                                                       : Verge(world, site).meshes();
}

}  // namespace wend
