#include <QtEndian>
#include <algorithm>
#include <cmath>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/files/failure_place.h"

#include "heightmaps/raster.h"

namespace wend {
namespace {

glm::ivec2 shape_of_raw(qsizetype bytes, std::optional<glm::ivec2> given) {
    const std::int64_t side = std::llround(std::sqrt(bytes / 2));
    const std::int64_t columns = given ? given->x : side;
    const std::int64_t rows = given ? given->y : side;
    if (2 * columns * rows != bytes) {
        throw given
            ? bad_input("its {} bytes are not {}x{} heights of 16 bits.", bytes, columns, rows)
            : bad_input(
                  "its {} bytes are no square of 16-bit heights, and a raw file does not say its "
                  "shape, so give its raw size.",
                  bytes);
    }
    check_raster_size(columns, rows);
    return {columns, rows};
}

/// Reads in the byte order that gives the smoother ground, because the wrong one gives noise.
Raster decode_raw(const QByteArray& bytes, std::optional<glm::ivec2> size) {
    Raster raster{.values = Grid<float>(shape_of_raw(bytes.size(), size)), .white = 65535.0F};
    const std::span<float> values = raster.values.values();
    const auto sample = [&](std::size_t i, bool swapped) {
        const auto little = qFromLittleEndian<std::uint16_t>(bytes.constData() + 2 * i);
        return static_cast<float>(swapped ? qbswap(little) : little);
    };
    const auto roughness = [&](bool swapped) {
        double sum = 0.0;
        for (std::size_t i = 1; i < values.size(); ++i) {
            sum += std::abs(sample(i, swapped) - sample(i - 1, swapped));
        }
        return sum / static_cast<double>(values.size());
    };
    constexpr double noise = 65536.0 / 4.0;
    const bool swapped = roughness(false) > noise && roughness(true) < noise / 4.0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = sample(i, swapped);
    }
    if (swapped) {
        raster.notes.emplace_back(phrase("It was read with the high byte first."));
    }
    return raster;
}

/// The lowest and the highest of the values, leaving out NaN and `except`.
glm::vec2 range_of(const Grid<float>& values, std::optional<float> except = {}) {
    glm::vec2 range(std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest());
    for (const float value : values.values()) {
        if (!std::isnan(value) && value != except) {
            range = {std::min(range.x, value), std::max(range.y, value)};
        }
    }
    return range;
}

/// Many files mark a void by a round number, and do not say so. It stands far from every height.
/// `heights` are in the file's own unit.
void mark_undeclared_voids(Grid<float>& heights, glm::dvec2 to_metres) {
    const auto wide_gap = static_cast<float>(100.0 / std::abs(to_metres.x));
    const auto is_absurd = [&](float value) {
        return std::abs(value * to_metres.x + to_metres.y) > max_height;
    };
    std::ranges::replace_if(heights.values(), is_absurd, std::nanf(""));
    for (const float marker : {-32768.0F, -32767.0F, 32767.0F, -9999.0F, 9999.0F, -999.0F, 0.0F}) {
        const glm::vec2 rest = range_of(heights, marker);
        const float gap = std::max(rest.x - marker, marker - rest.y);
        // Zero may well be the sea, or the plain round a mesa. But a reprojected map has it in its
        // corners.
        const float least_gap_at_zero = heights.values().front() == 0.0F
                                            ? std::max(0.2F * wide_gap, 0.1F * (rest.y - rest.x))
                                            : std::max(wide_gap, rest.y - rest.x);
        if (marker == 0.0F ? rest.y > rest.x && gap >= least_gap_at_zero : gap > wide_gap) {
            std::ranges::replace(heights.values(), marker, std::nanf(""));
        }
    }
}

/// Resampling shaves whatever summit or pit falls between the new samples, so those are put back.
Grid<float> stretched(const Grid<float>& heights, glm::ivec2 size) {
    Grid<float> result = resampled(heights, size);
    const glm::vec2 stretch = glm::vec2(size - 1) / glm::vec2(heights.size() - 1);
    for_each_place(heights.size(), [&](glm::ivec2 at) {
        const auto round_it = [&](glm::ivec2 way) { return heights.nearest(at + way); };
        const auto [low, high] = std::ranges::minmax(grid_ways, {}, round_it);
        if (heights[at] <= round_it(low) || heights[at] >= round_it(high)) {
            result[glm::round(glm::vec2(at) * stretch)] = heights[at];
        }
    });
    return result;
}

Heightfield with_square_cells(Raster& raster, std::optional<glm::dvec2> stated_cell,
                              std::optional<float> longer_side) {
    const glm::dvec2 spans = raster.values.size() - 1;
    glm::dvec2 extent = spans * stated_cell.value_or(glm::dvec2(1.0));
    if (longer_side) {
        extent *= *longer_side / std::max(extent.x, extent.y);
    } else if (!stated_cell) {
        raster.notes.emplace_back(
            phrase("It does not say its size, so its samples were put 1 m apart."));
    }
    const double longest = std::max(extent.x, extent.y);
    if (!std::isfinite(extent.x + extent.y) || longest > max_map_size ||
        std::min(extent.x, extent.y) < 1.0) {
        throw bad_input(
            "at {:.4g} × {:.4g} m it is outside the limits of 1 m and {} km a side, so crop it or "
            "give a size.",
            extent.x, extent.y, max_map_size / 1000.0F);
    }
    const glm::dvec2 cell = extent / spans;
    const double spacing = std::max(std::min(cell.x, cell.y), longest / (max_samples_a_side - 1));
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(extent / spacing)), 1) + 1;
    if (size != raster.values.size()) {
        raster.values = stretched(raster.values, size);
        raster.notes.push_back(
            phrase("Its cells of {:.4g} × {:.4g} m were resampled to squares.", cell.x, cell.y));
    }
    return {std::move(raster.values), static_cast<float>(spacing)};
}

/// A map that is given another size is no longer a piece of the Earth, since no length on it is
/// true.
std::optional<GeoPlace> place_of(Raster& raster, glm::dvec2 cell,
                                 std::optional<float> longer_side) {
    if (!raster.place) {
        return std::nullopt;
    }
    const glm::dvec2 spans = raster.values.size() - 1;
    if (longer_side &&
        std::abs(*longer_side / std::max(spans.x * cell.x, spans.y * cell.y) - 1.0) > 0.01) {
        raster.notes.push_back(phrase(
            "At that size it is not true to scale, so its place on the Earth was not kept."));
        return std::nullopt;
    }
    const GeoTransform& to_map = raster.place->to_map;
    const glm::dvec2 column(to_map[1], to_map[4]);
    const glm::dvec2 row(to_map[2], to_map[5]);
    return GeoPlace{raster.place->system, glm::dvec2(to_map[0], to_map[3]) + (column + row) / 2.0,
                    spans.x * column, spans.y * row};
}

Heightmap ground_from(Raster raster, const HeightmapHints& hints) {
    if (!raster.white) {
        mark_undeclared_voids(raster.values, raster.to_metres);
        for (float& value : raster.values.values()) {
            value = static_cast<float>(value * raster.to_metres.x + raster.to_metres.y);
        }
    }
    const std::optional<glm::dvec2> cell =
        raster.place ? std::optional(rectify(raster)) : std::nullopt;
    const auto voids = static_cast<std::size_t>(std::ranges::count_if(
        raster.values.values(), [](float value) { return std::isnan(value); }));
    if (voids == raster.values.values().size()) {
        throw bad_input("no sample in it has a height.");
    }
    if (voids > 0) {
        raster.notes.push_back(
            phrase("{} of its {} samples had no height, and were filled from those round them.",
                   voids, raster.values.values().size()));
        fill_voids(raster.values);
    }
    const glm::vec2 from = raster.white ? glm::vec2(0.0F, *raster.white) : range_of(raster.values);
    std::optional<GeoPlace> place = place_of(raster, cell.value_or(glm::dvec2(1.0)), hints.size);
    Heightfield ground = with_square_cells(raster, cell, hints.size);

    std::optional<glm::vec2> to = hints.height_range;
    if (raster.white && !to) {
        constexpr float usual_relief = 0.15F;  // This is a share of the map's side.
        to = {0.0F, std::min(std::ceil(usual_relief * ground.bounds().longest_side()), 5000.0F)};
        raster.notes.push_back(
            phrase("It does not say its height range, so black is 0 m and white {} m.", to->y));
    }
    for (float& height : to ? ground.heights.values() : std::span<float>()) {
        const double share =
            from.y > from.x ? (double{height} - from.x) / (double{from.y} - from.x) : 0.0;
        height = static_cast<float>(to->x + share * (double{to->y} - to->x));
    }
    return {std::move(ground), std::move(raster.notes), std::move(place)};
}

}  // namespace

void check_raster_size(std::int64_t columns, std::int64_t rows) {
    if (std::min(columns, rows) < 2 || std::max(columns, rows) > max_samples_a_side) {
        throw bad_input("{}x{} samples is outside the limits of 2 and {} a side.", columns, rows,
                        max_samples_a_side);
    }
}

QStringList readable_heightmap_extensions() {
    return heightmap_extensions() + QStringList{"raw", "hgt", "img", "bil", "flt", "xyz", "zip"};
}

Heightmap read_heightmap(const QString& path, const HeightmapHints& hints) {
    if (hints.height_range && hints.height_range->x > hints.height_range->y) {
        throw bad_input("A height range runs from low to high, not from {} to {}.",
                        hints.height_range->x, hints.height_range->y);
    }
    const QByteArray bytes = read_file(path);
    return naming_failures(path.toStdString(), [&] {
        const RasterFiles files = raster_files_of(path, bytes);
        if (hints.raw_size || QStringList{"r16", "raw"}.contains(extension_of(files.name))) {
            return ground_from(decode_raw(files.bytes, hints.raw_size), hints);
        }
        return ground_from(is_exr(files.bytes) ? decode_exr(files.bytes) : decode_with_gdal(files),
                           hints);
    });
}

}  // namespace wend
