#include "wend/scene/road_meshes.h"

#include <cmath>
#include <map>

#include "wend/base/parallel.h"

#include "roads/road_parts.h"
#include "roads/sweeping.h"
#include "roads/terminus.h"

namespace wend {
namespace {

constexpr float stretch_length = 300.0F;
constexpr float narrowest_with_lanes = 6.0F;

constexpr float line_inset = 0.28F;

bool is_near_an_end(const Roadside& side) {
    const std::size_t reach = side.way->stations_in(side.way->section.width);
    return side.index < reach || side.index + reach >= side.way->stations.size();
}

bool is_uneven(const Roadway& way, const Station& station, const Heightfield& ground) {
    return station.structure == Structure::surface &&
           std::ranges::any_of(std::array{-1.0F, 0.0F, 1.0F}, [&](float across) {
               const glm::vec3 point = station.offset(across * way.section.half());
               return hump_at(way, station, ground, {point.x, point.z}) > 0.03F;
           });
}

/// Lays one roadway's paving and verges. Where two roads meet, the lesser widens into the greater
/// and goes under it, and neither has a line or a verge across the other.
class Paver {
public:
    Paver(const Roadway& way, const Roadworks& works) : way_(way), works_(works) {
        for (const Station& station : way.stations) {
            flares_.push_back(flares_at(station));
            is_uneven_.push_back(is_uneven(way, station, works.ground));
        }
    }

    void pave(MaterialMeshes& meshes, const Roadway::Run& run, std::size_t first,
              std::size_t last) const {
        const bool is_asphalt = way_.paving == Paving::asphalt;
        Mesh& paving = meshes[paving_material_of(way_)];
        Mesh& verges = meshes[MaterialId::gravel];
        const std::vector<std::size_t> rows = rows_between(first, last);
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const std::array ends{rows[row - 1], rows[row]};
            for (const float side : {-1.0F, 1.0F}) {
                const bool is_crossed = is_met(way_.stations[ends[0]], side) ||
                                        flare(ends[0], side) + flare(ends[1], side) > 0.0F;
                const bool has_lanes =
                    way_.section.width >= narrowest_with_lanes && !is_flared(ends[0]);
                add_strip(paving, run, ends, {0.0F, side / 2.0F},
                          has_lanes ? std::optional(0.0F) : std::nullopt);
                add_strip(paving, run, ends, {side / 2.0F, side},
                          is_crossed ? std::nullopt
                                     : std::optional(side * (glsl::solid_line_offset + line_inset -
                                                             way_.section.half())));
                if (run.structure == Structure::surface && !(is_crossed && is_asphalt)) {
                    add_strip(verges, run, ends, {side, 2.0F * side}, std::nullopt);
                }
            }
        }
    }

    /// Rounds off an end, unless it is in the side of another road.
    void finish(MaterialMeshes& meshes, bool is_far_end) const {
        const Station& end = is_far_end ? way_.stations.back() : way_.stations.front();
        const Terminus terminus{end, is_far_end ? end.heading : -end.heading, way_, works_.ground};
        const auto other = other_near(end.offset(0.0F), 0.0F);
        if (end.structure == Structure::surface && (!other || is_near_an_end(*other))) {
            terminus.add_cap(meshes);
            if (!other) {
                terminus.add_verge(meshes);
            }
        }
        if (const auto threshold = way_.thresholds.at(is_far_end ? 1 : 0)) {
            terminus.add_doorstep(meshes, *threshold);
        }
    }

private:
    [[nodiscard]] float flare_radius() const {
        return std::min(0.7F * way_.section.width, 0.8F * works_.ground.spacing + 1.0F);
    }

    [[nodiscard]] std::array<float, 2> flares_at(const Station& station) const {
        const auto other =
            other_near(station.offset(0.0F), way_.section.half() + 2.0F * flare_radius());
        if (!other || is_near_an_end(*other) || !gives_way_to(*other->way) ||
            station.structure != Structure::surface) {
            return {};
        }
        return {flare_into(*other, station, -1.0F), flare_into(*other, station, 1.0F)};
    }

    /// Returns how far one side of the paving widens, so as to round its corner with a greater
    /// road.
    [[nodiscard]] float flare_into(const Roadside& other, const Station& station,
                                   float side) const {
        const glm::vec2 along = other.station().heading;
        const glm::vec2 away = std::copysign(1.0F, other.right) * quarter_turn(along);
        const glm::vec2 outward = side * quarter_turn(station.heading);
        // This depends on the angle of the corner, which is less than a right angle on one side of
        // a fork.
        const float sine = std::abs(glm::dot(station.heading, away));
        const float cosine = -glm::dot(outward, away);
        if (sine < 0.4F) {
            return 0.0F;
        }
        const float half_tangent = sine / (1.0F + cosine);
        const float radius = flare_radius() * (cosine > 0.0F ? half_tangent : 1.0F);
        const float to_middle = std::abs(other.right) - cosine * way_.section.half();
        const float to_corner = (to_middle - other.way->section.half()) / sine;
        const float gone = std::max(radius / half_tangent - to_corner, 0.0F);
        const float flare = gone < radius * (cosine > 0.0F ? 1.0F : sine)
                                ? radius - std::sqrt(radius * radius - gone * gone)
                                : radius * (1.0F + cosine);
        // It stops at the other's middle, or it would come out on the far side.
        return cosine > 0.0F ? std::clamp(to_middle / cosine, 0.0F, flare) : flare;
    }

    [[nodiscard]] float flare(std::size_t station, float side) const {
        return flares_[station].at(side > 0.0F ? 1 : 0);
    }

    [[nodiscard]] bool is_flared(std::size_t station) const {
        return flares_[station] != std::array{0.0F, 0.0F};
    }

    [[nodiscard]] bool needs_row(std::size_t station) const {
        return is_flared(station) || is_uneven_[station];
    }

    /// A corner or a hump needs every station, where the open road does with fewer.
    [[nodiscard]] std::vector<std::size_t> rows_between(std::size_t first, std::size_t last) const {
        const std::vector<std::size_t> usual = stations_between(way_, first, last);
        std::vector<std::size_t> rows;
        for (std::size_t i = first; i <= last; ++i) {
            if (needs_row(i) || needs_row(std::min(i + 1, last)) ||
                needs_row(std::max(i, first + 1) - 1) || std::ranges::binary_search(usual, i)) {
                rows.push_back(i);
            }
        }
        return rows;
    }

    /// Whether another road comes up to that side.
    [[nodiscard]] bool is_met(const Station& station, float side) const {
        const glm::vec3 edge = station.offset(side * way_.section.half());
        const auto comes_up = [&](const Roadside& other) {
            const float right = cross(station.heading, other.station().on_map() - station.on_map());
            return is_alongside(other, edge) && side * right > 0.5F * way_.section.half();
        };
        return works_.network.nearest({edge.x, edge.z}, 0.8F * flare_radius(), comes_up)
            .has_value();
    }

    [[nodiscard]] bool is_alongside(const Roadside& other, glm::vec3 point) const {
        return other.way != &way_ && std::abs(other.height() - point.y) < 2.0F;
    }

    [[nodiscard]] bool gives_way_to(const Roadway& other) const {
        return std::pair(other.section.width, &way_) > std::pair(way_.section.width, &other);
    }

    [[nodiscard]] std::optional<Roadside> other_near(glm::vec3 point, float reach) const {
        return works_.network.nearest({point.x, point.z}, reach, [&](const Roadside& side) {
            return is_alongside(side, point);
        });
    }

    /// `across` is from -1 to 1 over the paving, and 2 at the foot of the verge.
    [[nodiscard]] glm::vec3 point_at(std::size_t i, float across) const {
        const Station& station = way_.stations[i];
        const bool is_foot = std::abs(across) > 1.0F;
        const float half = way_.section.half() + flare(i, across);
        const float right =
            is_foot ? std::copysign(half + CrossSection::verge, across) : across * half;
        glm::vec3 point = station.offset(right);
        if (station.structure == Structure::surface) {
            const float ground = works_.ground.height_at({point.x, point.z});
            if (is_foot) {
                point.y = std::min(ground, point.y) - 0.04F;
            } else {
                const float hump = is_uneven_[i]
                                       ? hump_at(way_, station, works_.ground, {point.x, point.z})
                                       : 0.0F;
                point.y = std::max(point.y + hump,
                                   ground + 0.03F + 0.03F * flare(i, across) * std::abs(across));
            }
        }
        if (const auto other = other_near(point, 2.0F);
            other && std::abs(other->ahead) < other->way->pitch &&
            (gives_way_to(*other->way) || is_foot)) {
            // It takes the other's crossfall first, and then dips under its edge.
            const float gap = std::abs(other->right) - other->way->section.half();
            const float flush =
                std::max(other->height(), works_.ground.height_at({point.x, point.z})) + 0.03F;
            point.y = std::min(point.y, glm::mix(point.y, flush, glm::smoothstep(2.4F, 1.0F, gap)));
            const float inside = glm::smoothstep(0.6F, -0.1F, gap);
            point.y = std::min(point.y, glm::mix(point.y, other->height() - 0.02F, inside));
        }
        return point;
    }

    /// The shader paints road lines by a vertex's v, which is `line` plus the vertex's metres to
    /// the right of the road's middle. Without `line` the strip is plain.
    void add_strip(Mesh& mesh, const Roadway::Run& run, std::array<std::size_t, 2> ends,
                   std::array<float, 2> across, std::optional<float> line) const {
        std::ranges::sort(across);

        std::uint32_t last = 0;
        for (const std::size_t i : ends) {
            const Station& station = way_.stations[i];
            Colour colour = untinted;
            colour.a = daylight_at(way_, run, i);
            for (const float share : across) {
                const float right = share * way_.section.half();
                const float v = line ? right + *line : no_line;
                last = mesh.add(
                    {.position = point_at(i, share),
                     .normal = glm::normalize(glm::vec3(-station.grade * station.heading.x, 1.0F,
                                                        -station.grade * station.heading.y)),
                     .colour = colour,
                     .uv = {way_.pitch * static_cast<float>(i), v}});
            }
        }
        mesh.add_quad(last - 3, last - 2, last, last - 1);
    }

    const Roadway& way_;
    const Roadworks& works_;
    std::vector<bool> is_uneven_;
    std::vector<std::array<float, 2>> flares_;  ///< Metres added to left and right, by station.
};

}  // namespace

float hump_at(const Roadway& way, const Station& station, const Heightfield& ground,
              glm::vec2 point) {
    const glm::vec2 along = 0.5F * way.pitch * station.heading;
    const glm::vec2 across = 0.25F * way.section.half() * quarter_turn(station.heading);
    float hump = 0.0F;
    const auto clear = [&](glm::vec2 place) {
        hump = std::max(hump, ground.height_at(place) + 0.03F - station.height_at(place));
    };
    for_each_place(glm::ivec2(-1), glm::ivec2(2),
                   [&](glm::vec2 step) { clear(point + step.y * along + step.x * across); });
    // A hump's very top is at a sample.
    if (const glm::vec2 top = ground.point_of(ground.sample_at(point));
        glm::distance(top, point) < glm::length(along + across)) {
        clear(top);
    }
    return hump;
}

void mesh_way(const Roadway& way, const Roadworks& works,
              const std::function<MaterialMeshes&(Structure, std::size_t stretch)>& meshes_for) {
    const std::size_t stride = way.stations_in(stretch_length);
    const Paver paver(way, works);
    paver.finish(meshes_for(Structure::surface, 0), false);
    paver.finish(meshes_for(Structure::surface, way.stations.size() / stride), true);
    for (const Roadway::Run& run : way.runs()) {
        const std::size_t last = last_station_of(way, run);
        for (std::size_t first = run.first; first < last; first = (first / stride + 1) * stride) {
            paver.pave(meshes_for(run.structure, first / stride), run, first,
                       std::min((first / stride + 1) * stride, last));
        }
        if (run.structure == Structure::bridge) {
            add_bridge(meshes_for(run.structure, run.first / stride), way, run, works.ground);
        } else if (run.structure == Structure::tunnel) {
            add_tunnel(meshes_for(run.structure, run.first / stride), way, run);
        }
    }
}

std::vector<Part> mesh_roads(const Roadworks& works, bool is_snowy) {
    const std::vector<Roadway>& ways = works.network.ways();
    std::vector<std::map<std::size_t, MaterialMeshes>> meshed(ways.size());
    parallel_for(static_cast<int>(ways.size()), [&](int i) {
        mesh_way(ways[i], works, [&](Structure, std::size_t stretch) -> MaterialMeshes& {
            return meshed[i][stretch];
        });
    });
    std::vector<Part> parts;
    for (auto& stretches : meshed) {
        for (auto& [index, stretch] : stretches) {
            if (is_snowy) {
                lay_snow(stretch);
            }
            for (auto& [material, mesh] : stretch) {
                for (Vertex& vertex : mesh.vertices) {
                    vertex.floor = works.ground.height_at({vertex.position.x, vertex.position.z});
                }
                add_part(parts, std::move(mesh), material);
            }
        }
    }
    return parts;
}

}  // namespace wend
