#include <cmath>

#include "roads/road_parts.h"
#include "roads/sweeping.h"

namespace wend {
namespace {

constexpr Colour lamp_colour{255, 214, 150};
constexpr float lamp_spacing = 9.0F;
constexpr float foundation = 2.5F;

/// Returns upright walls under half an ellipse, from left to right, `grown` metres outside the
/// clear opening.
Polyline arch_of(const CrossSection& section, float grown, float foot) {
    constexpr int steps = 8;
    const float springing = Bore::springing * section.headroom();
    const glm::vec2 radii = glm::vec2(section.clear_half(), section.headroom() - springing) + grown;
    Polyline half{{0.0F, springing + radii.y}};
    for (int step = steps - 1; step >= 0; --step) {
        half.push_back(radii * direction_at(0.25F * static_cast<float>(step) / steps) +
                       glm::vec2(0.0F, springing));
    }
    half.emplace_back(radii.x, foot);
    return mirrored(half);
}

Polyline reversed(Polyline line) {
    std::ranges::reverse(line);
    return line;
}

/// Returns `outside` over the arch, with the arch cut out of it.
Ring with_opening(Ring outside, const Polyline& arch) {
    outside.insert(outside.end(), arch.rbegin(), arch.rend());
    return outside;
}

/// Adds a masonry wall with sloping wings, a coping, and a ring round the mouth. `inward` is 1 at
/// the tunnel's near end, and -1 at its far one.
void add_portal(MaterialMeshes& meshes, const Station& station, float inward,
                const CrossSection& section) {
    const auto slab = [&](MaterialId material, const Ring& outline, float proud, float depth) {
        const auto [back, front] = std::minmax({-inward * proud, inward * depth});
        add_slab(meshes[material], station, outline, back, front,
                 material == MaterialId::stone ? masonry_tint : untinted);
    };
    const float top = section.headroom() + CrossSection::lining + 0.55F;
    const float shoulder = section.clear_half() + CrossSection::lining + 0.5F;
    const float wing = shoulder + 1.3F * top;
    const float depth = 0.6F + 0.45F * section.headroom();
    slab(MaterialId::stone,
         with_opening(mirrored({{shoulder, top}, {wing, 0.2F * top}, {wing, -2.0F * foundation}}),
                      arch_of(section, 0.2F, -2.0F * foundation)),
         0.0F, depth);
    slab(MaterialId::concrete,
         oblong(-shoulder - 0.15F, shoulder + 0.15F, top - 0.05F, top + 0.22F), 0.16F, 0.7F);
    slab(MaterialId::concrete,
         with_opening(arch_of(section, 0.45F, -foundation), arch_of(section, -0.03F, -foundation)),
         0.14F, 0.4F);
}

std::vector<std::size_t> lamp_stations(const Roadway& way, const Roadway::Run& run) {
    const std::size_t last = last_station_of(way, run);
    const std::size_t unlit = way.stations_in(way.section.headroom());
    std::vector<std::size_t> stations;
    for (std::size_t i = run.first + unlit; i + unlit < last; ++i) {
        if (std::fmod(way.pitch * (static_cast<float>(i) + 0.5F), lamp_spacing) < way.pitch) {
            stations.push_back(i);
        }
    }
    return stations;
}

/// Keeps the lamps' light from coming out on the hillside.
void add_wall_strips(Mesh& mesh, const Roadway& way, std::size_t first, std::size_t last) {
    const float half = way.section.clear_half() + CrossSection::lining / 2.0F;
    for (std::size_t i = first; i < last; ++i) {
        const Station& from = way.stations[i];
        const Station& to = way.stations[i + 1];
        mesh.wall_strips.push_back({from.offset(half), to.offset(half), way.section.headroom()});
        mesh.wall_strips.push_back({to.offset(-half), from.offset(-half), way.section.headroom()});
    }
}

}  // namespace

std::uint8_t daylight_at(const Roadway& way, const Roadway::Run& run, std::size_t station) {
    if (run.structure != Structure::tunnel) {
        return 255;
    }
    const float depth = way.pitch *
                        static_cast<float>(std::min(station - run.first, run.end - station)) /
                        way.section.headroom();
    return static_cast<std::uint8_t>(255.0F / (1.0F + depth + depth * depth));
}

void add_tunnel(MaterialMeshes& meshes, const Roadway& way, const Roadway::Run& run) {
    const CrossSection& section = way.section;
    const std::size_t last = last_station_of(way, run);
    const std::vector<std::size_t> rows = stations_between(way, run.first, last);

    // The lining has a footway on each side.
    constexpr float footway = 0.12F;
    Polyline lining{{section.half(), -0.05F}, {section.half(), footway}};
    std::ranges::copy(reversed(arch_of(section, 0.0F, footway)), std::back_inserter(lining));
    lining.insert(lining.end(), {{-section.half(), footway}, {-section.half(), -0.05F}});
    sweep(meshes[MaterialId::concrete], way, rows, lining,
          [&](std::size_t i) { return Colour{255, 255, 255, daylight_at(way, run, i)}; });
    sweep(meshes[MaterialId::stone], way, rows, arch_of(section, CrossSection::lining, -foundation),
          [](std::size_t) { return masonry_tint; });

    const std::vector<std::size_t> lamps = lamp_stations(way, run);
    for (const std::size_t i : lamps) {
        add_slab(meshes[MaterialId::lamp], way.stations[i],
                 oblong(-0.14F, 0.14F, section.headroom() - 0.1F, section.headroom()), -0.5F, 0.5F,
                 lamp_colour);
    }
    if (!lamps.empty()) {
        add_wall_strips(meshes[MaterialId::lamp], way, run.first, last);
    }
    add_portal(meshes, way.stations[run.first], 1.0F, section);
    add_portal(meshes, way.stations[last], -1.0F, section);
}

std::vector<Lamp> tunnel_lamps_of(const Roadworks& works) {
    std::vector<Lamp> lamps;
    for (const Roadway& way : works.network.ways()) {
        // However high a lamp hangs, it gives the road below it the same light.
        const float height = way.section.headroom() - 0.2F;
        const glm::vec3 light = 1.5F * height * height * linear_of(lamp_colour);
        for (const Roadway::Run& run : way.runs()) {
            if (run.structure == Structure::tunnel) {
                for (const std::size_t i : lamp_stations(way, run)) {
                    lamps.push_back(
                        {way.stations[i].offset(0.0F, height), light, lamp_spacing + height, true});
                }
            }
        }
    }
    return lamps;
}

std::vector<Bore> bores_of(const Roadworks& works) {
    // A bore is straight, and may stray from a curving tunnel by this many metres.
    constexpr float most_stray = 0.2F * CrossSection::lining;
    std::vector<Bore> bores;
    for (const Roadway& way : works.network.ways()) {
        const float half = way.section.clear_half() + CrossSection::lining / 2.0F;
        const float height = way.section.headroom() + CrossSection::lining / 2.0F;
        const auto is_shallow = [&](const Station& station) {
            return std::ranges::any_of(std::array{-half, 0.0F, half}, [&](float right) {
                const glm::vec3 roof = station.offset(right, height + works.ground.spacing);
                return works.ground.height_at({roof.x, roof.z}) < roof.y;
            });
        };
        for (const Roadway::Run& run : way.runs()) {
            if (run.structure != Structure::tunnel) {
                continue;
            }
            const std::size_t last = last_station_of(way, run);
            for (std::size_t from = run.first, to = 0; from < last; from = to) {
                const float chord = std::min(
                    std::sqrt(8.0F * most_stray / (std::abs(way.stations[from].curvature) + 1e-6F)),
                    8.0F);
                to = std::min(from + way.stations_in(chord), last);
                if (std::ranges::any_of(std::span(way.stations).subspan(from, to - from + 1),
                                        is_shallow)) {
                    bores.push_back({way.stations[from].offset(0.0F), way.stations[to].offset(0.0F),
                                     half, height});
                }
            }
        }
    }
    return bores;
}

}  // namespace wend
