#include "earthworks/earthworks.h"

#include <cmath>
#include <iterator>
#include <map>

#include "wend/base/parallel.h"

#include "search/routing_context.h"

namespace wend {
namespace {

// These slopes are rise over run.
constexpr float cutting_slope = 1.0F;
constexpr float embankment_slope = 0.7F;
constexpr float steepest_bank = 1.6F;  ///< This limits fill that is placed beside fixed ground.

constexpr float paving_depth = 0.03F;

// These are in samples. Stations are sorted into tiles, and then filtered for each patch of a tile.
constexpr int tile_side = 16;
constexpr int patch_side = 4;

/// A station, together with the face of any abutment or portal nearby, at which its earthworks end.
struct GradingStation {
    const Station* station;
    glm::vec2 face{0.0F};
    glm::vec2 behind{0.0F};  ///< Points into the bridge or the tunnel, if there is one.
};

GradingStation grading_station_of(const Roadway& way, const Roadway::Run& run, std::size_t i,
                                  float reach) {
    const bool is_onward =
        run.first == 0 || (run.end < way.stations.size() && run.end - i <= i - run.first);
    const Station& face = way.stations[is_onward ? run.end - 1 : run.first];
    const glm::vec2 behind = is_onward ? face.heading : -face.heading;
    const bool is_near =
        glm::dot(face.heading, way.stations[i].heading) > 0.0F &&
        static_cast<float>(is_onward ? run.end - i : i - run.first) * way.pitch < reach;
    const bool applies =
        run.structure == Structure::surface && run.end - run.first < way.stations.size() && is_near;
    return {&way.stations[i], face.on_map(), applies ? behind : glm::vec2(0.0F)};
}

/// Returns a distance from the station beyond which its banks have surely met ground at the height
/// `natural`.
float reach_of(const Station& station, float natural, float level_half, float shoulder) {
    constexpr float margin = 3.0F;
    const float fall = std::abs(natural - station.height()) + std::abs(station.grade) * level_half;
    return level_half + std::min(shoulder, margin + fall * (1.0F / embankment_slope));
}

/// Works out the new height of one ground sample from the stations near it.
class SampleGrading {
public:
    SampleGrading(const CrossSection& section, float spacing, float shoulder, float natural)
        : section_(section),
          level_half_(section.level_half(spacing)),
          shoulder_(shoulder),
          natural_(natural) {}

    void include(const GradingStation& source, glm::vec2 point) {
        constexpr float abruptness = 2.0F;
        const Station& station = *source.station;
        const glm::vec2 offset = point - station.on_map();
        if (const float reach = reach_of(station, natural_, level_half_, shoulder_);
            glm::dot(offset, offset) > reach * reach) {
            return;
        }
        const float behind =
            glm::dot(point - source.face, source.behind) - (level_half_ - section_.clear_half());
        const float distance =
            std::max(glm::length(offset), behind > 0.0F ? level_half_ + abruptness * behind : 0.0F);
        const float beyond = distance - level_half_;
        if (beyond >= shoulder_) {
            return;
        }
        const float ahead = glm::dot(offset, station.heading);
        const float level = station.height() +
                            station.grade * std::clamp(ahead, -level_half_, level_half_) -
                            paving_depth;
        const bool is_surface = station.structure == Structure::surface;
        if (is_surface && distance < nearest_) {
            nearest_ = distance;
            level_ = level;
        }
        // A bank starts gently from the level ground, and grows ever steeper toward the shoulder's
        // edge.
        const float out = std::max(beyond, 0.0F);
        const float edge = out / shoulder_;
        const float run = out * out / (out + 0.7F) / (1.0F - edge * edge * edge);
        if (const float high =
                level + cutting_slope * run - (is_surface ? 0.0F : 0.3F * section_.deck_depth());
            high < ceiling_.height) {
            ceiling_ = {high, out};
        }
        if (const float low = level - embankment_slope * run; is_surface && low > floor_.height) {
            floor_ = {low, out};
        }
    }

    [[nodiscard]] bool is_under_road() const { return nearest_ <= level_half_; }

    [[nodiscard]] float height() const {
        if (is_under_road()) {
            return level_;
        }
        // Between two legs of a switchback the banks overlap, and the nearer one has more weight.
        if (floor_.height > ceiling_.height) {
            return glm::mix(floor_.height, ceiling_.height,
                            floor_.distance / (floor_.distance + ceiling_.distance + 1e-4F));
        }
        return std::clamp(natural_ + rounding(floor_, floor_.height - natural_) -
                              rounding(ceiling_, natural_ - ceiling_.height),
                          floor_.height, ceiling_.height);
    }

private:
    struct Bank {
        float height;
        float distance = 0.0F;
    };

    /// This is a smooth form of max(excess, 0), which leaves no crease where a bank meets the
    /// ground.
    static float rounding(const Bank& bank, float excess) {
        const float blend = std::min(0.25F * bank.distance, 1.2F);
        return std::abs(excess) < blend ? (excess + blend) * (excess + blend) / (4.0F * blend)
                                        : std::max(excess, 0.0F);
    }

    CrossSection section_;
    float level_half_;
    float shoulder_;
    float natural_;
    float nearest_ = infinite;
    float level_ = 0.0F;
    Bank ceiling_{infinite};
    Bank floor_{-infinite};
};

/// Returns a predicate that says whether a station may affect any sample from `first` up to `end`.
auto reaches(const Heightfield& ground, glm::ivec2 first, glm::ivec2 end, float level_half,
             float shoulder) {
    float low = infinite;
    float high = -infinite;
    for_each_place(first, end, [&](glm::ivec2 sample) {
        low = std::min(low, ground.heights[sample]);
        high = std::max(high, ground.heights[sample]);
    });
    return [=, north_west = ground.point_of(first),
            south_east = ground.point_of(end - 1)](const GradingStation& source) {
        const Station& station = *source.station;
        const glm::vec2 offset =
            station.on_map() - glm::clamp(station.on_map(), north_west, south_east);
        const float farthest = 2.0F * station.height() > low + high ? low : high;
        const float reach = reach_of(station, farthest, level_half, shoulder);
        return glm::dot(offset, offset) <= reach * reach;
    };
}

struct Tile {
    glm::ivec2 first;
    std::vector<GradingStation> sources;
    std::vector<glm::ivec2> under_road;
};

/// The squares of samples that the road comes within `reach` of.
std::vector<Tile> tiles_along(const Roadway& way, const Heightfield& ground, float reach) {
    const std::size_t stride =
        std::max<std::size_t>(1, static_cast<std::size_t>(ground.spacing / way.pitch / 2.0F));
    std::map<std::pair<int, int>, Tile> tiles;
    for (const Roadway::Run& run : way.runs()) {
        for (std::size_t i = run.first; i < run.end && run.structure != Structure::tunnel; ++i) {
            if (i % stride != 0 && i != run.first && i + 1 != run.end) {
                continue;
            }
            const glm::vec2 point = way.stations[i].on_map();
            for_each_place(
                ground.sample_at(point - reach) / tile_side,
                ground.sample_at(point + reach) / tile_side + 1, [&](glm::ivec2 at) {
                    tiles.try_emplace({at.y, at.x}, Tile{at * tile_side})
                        .first->second.sources.push_back(grading_station_of(way, run, i, reach));
                });
        }
    }
    std::vector<Tile> list;
    list.reserve(tiles.size());
    for (auto& [place, tile] : tiles) {
        list.push_back(std::move(tile));
    }
    return list;
}

}  // namespace

Earthworks::Earthworks(Heightfield& ground, const Water& water, std::span<const Plot> plots)
    : ground_(ground), fixed_(grid_of(ground.heights.size(), [&](glm::ivec2 sample) {
          return static_cast<std::uint8_t>(is_waterside(ground, water, sample));
      })) {
    for (const Plot& plot : plots) {
        for_each_sample_near(ground, plot.outline, square_diagonal * ground.spacing,
                             [&](glm::ivec2 sample, float) { fixed_[sample] = 1; });
    }
}

float Earthworks::distance_to_fixed(glm::ivec2 sample, float reach) const {
    const auto samples = static_cast<int>(reach / ground_.spacing);
    for_each_place(glm::max(sample - samples, 0), glm::min(sample + samples + 1, fixed_.size()),
                   [&](glm::ivec2 other) {
                       if (fixed_[other] != 0) {
                           reach = std::min(reach, glm::length(ground_.point_of(other - sample)));
                       }
                   });
    return reach;
}

void Earthworks::settle(const Roadway& way) {
    constexpr int sweeps = 8;
    constexpr float tolerance = 0.04F;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const Station& station : way.stations) {
            // Programs interpolate a square of ground in different ways, so this takes the mean of
            // the triangulated height and the bilinear one.
            const glm::vec2 point = station.on_map();
            const float height =
                (ground_.height_at(point) + bilinear(ground_.heights, point / ground_.spacing)) /
                2.0F;
            const float gap = station.height() - paving_depth - height;
            if (station.structure == Structure::surface && std::abs(gap) > tolerance) {
                for (const auto& [sample, weight] : ground_.triangle_at(point)) {
                    ground_.heights[sample] +=
                        fixed_[sample] == 0 ? weight * (gap - std::copysign(tolerance, gap)) : 0.0F;
                }
            }
        }
    }
}

void Earthworks::build(const Roadway& way, float shoulder) {
    const float level_half = way.section.level_half(ground_.spacing);
    shoulder = std::max(shoulder, 2.0F * ground_.spacing);
    std::vector<Tile> tiles = tiles_along(way, ground_, level_half + shoulder);
    parallel_for(static_cast<int>(tiles.size()), [&](int index) {
        Tile& tile = tiles[index];
        std::vector<GradingStation> sources;
        for_each_place(glm::ivec2(tile_side / patch_side), [&](glm::ivec2 patch) {
            const glm::ivec2 first = tile.first + patch * patch_side;
            const glm::ivec2 end = glm::min(first + patch_side, fixed_.size());
            sources.clear();
            std::ranges::copy_if(tile.sources, std::back_inserter(sources),
                                 reaches(ground_, first, end, level_half, shoulder));
            for_each_place(first, end, [&](glm::ivec2 sample) {
                if (fixed_[sample] != 0) {
                    return;
                }
                SampleGrading grading(way.section, ground_.spacing, shoulder,
                                      ground_.heights[sample]);
                for (const GradingStation& source : sources) {
                    grading.include(source, ground_.point_of(sample));
                }
                float& height = ground_.heights[sample];
                const float change = grading.height() - height;
                if (grading.is_under_road()) {
                    tile.under_road.push_back(sample);
                }
                const bool is_bank = change > 0.0F && !grading.is_under_road();
                height += is_bank
                              ? steepest_bank * distance_to_fixed(sample, change / steepest_bank)
                              : change;
            });
        });
    });
    settle(way);
    for (const Tile& tile : tiles) {
        for (const glm::ivec2 sample : tile.under_road) {
            fixed_[sample] = 1;
        }
    }
}

}  // namespace wend
