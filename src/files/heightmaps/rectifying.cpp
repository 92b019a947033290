#include <cmath>

#include <gdalwarper.h>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <ogr_spatialref.h>

#include "wend/base/failure.h"
#include "wend/base/parallel.h"

#include "heightmaps/gdal_sandbox.h"

namespace wend {
namespace {

/// A projection whose lengths are this near the truth, such as UTM, is taken at its word.
constexpr double scale_tolerance = 0.01;

/// The share of the map's side by which a corner may be out before the raster is warped.
constexpr double shape_tolerance = 0.02;

glm::dvec2 map_point_of(const GeoTransform& to_map, glm::dvec2 pixel) {
    return {to_map[0] + pixel.x * to_map[1] + pixel.y * to_map[2],
            to_map[3] + pixel.x * to_map[4] + pixel.y * to_map[5]};
}

/// Takes the pixels of a raster to true metres east and north of its middle.
class LocalFrame {
public:
    LocalFrame(const Georeference& place, glm::dvec2 size)
        : to_map_(place.to_map), middle_(map_point_of(to_map_, size / 2.0)) {
        if (!place.system.empty()) {
            system_.importFromWkt(place.system.c_str());
            system_.StripVertical();
        }
        system_.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        if (system_.IsGeographic() == 0 && system_.IsProjected() == 0) {
            return;
        }
        OGRSpatialReference globe;
        globe.CopyGeogCSFrom(&system_);
        globe.SetAngularUnits(SRS_UA_DEGREE, glm::radians(1.0));
        globe.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        glm::dvec2 degrees = middle_;
        const Transformation to_globe(OGRCreateCoordinateTransformation(&system_, &globe));
        if (!to_globe || to_globe->Transform(1, &degrees.x, &degrees.y) == 0) {
            throw off_the_globe();
        }
        local_.CopyGeogCSFrom(&globe);
        local_.SetAE(degrees.y, degrees.x, 0.0, 0.0);
        local_.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        to_local_.reset(OGRCreateCoordinateTransformation(&system_, &local_));
        if (!to_local_) {
            throw off_the_globe();
        }
    }

    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 pixel) const {
        glm::dvec2 point = map_point_of(to_map_, pixel);
        if (!to_local_) {
            return (point - middle_) * system_.GetLinearUnits();
        }
        // The cells of a tile that reaches a pole overhang it by a half.
        point.y = is_in_degrees() ? glm::clamp(point.y, -90.0, 90.0) : point.y;
        if (to_local_->Transform(1, &point.x, &point.y) == 0) {
            throw off_the_globe();
        }
        return point;
    }

    [[nodiscard]] bool is_in_degrees() const { return system_.IsGeographic() != 0; }
    [[nodiscard]] double metres_a_unit() const { return system_.GetLinearUnits(); }

    /// Returns the place of the raster's own samples, or of those of its frame's, in metres. There
    /// is none unless it is tied to a globe.
    [[nodiscard]] std::optional<Georeference> place(const GeoTransform& to_map,
                                                    bool is_local) const {
        OGRSpatialReference system = is_local ? local_ : system_;
        return to_local_ ? std::optional(
                               Georeference{to_map, wkt_of(OGRSpatialReference::ToHandle(&system))})
                         : std::nullopt;
    }

    /// `values` on a grid of `size` square cells, whose north-west corner is at `corner`.
    [[nodiscard]] Grid<float> warped(const Grid<float>& values, glm::dvec2 corner, double cell,
                                     glm::ivec2 size) const {
        if (!to_local_) {
            corner = corner / metres_a_unit() + middle_;
            cell /= metres_a_unit();
        }
        const GdalHandle from = dataset_in_memory(values, to_map_);
        const GdalHandle to = dataset_in_memory(Grid<float>(size, std::nanf("")),
                                                {corner.x, cell, 0.0, corner.y, 0.0, -cell});
        for (const auto& [dataset, system] :
             {std::pair(from.get(), &system_), {to.get(), &local_}}) {
            GDALSetRasterNoDataValue(GDALGetRasterBand(dataset, 1), std::nan(""));
            if (to_local_) {
                GDALSetSpatialRef(dataset, const_cast<OGRSpatialReference*>(system));
            }
        }
        if (GDALReprojectImage(from.get(), nullptr, to.get(), nullptr, GRA_Bilinear, 0.0, 0.05,
                               nullptr, nullptr, nullptr) != CE_None) {
            throw bad_input("it cannot be turned north up ({}).", CPLGetLastErrorMsg());
        }
        return values_of(GDALGetRasterBand(to.get(), 1));
    }

private:
    using Transformation = std::unique_ptr<OGRCoordinateTransformation>;

    [[nodiscard]] static Failure off_the_globe() {
        return bad_input(
            "its coordinates lie outside its coordinate system, so check that its .prj is the "
            "right one.");
    }

    GeoTransform to_map_;
    glm::dvec2 middle_;
    OGRSpatialReference system_;
    OGRSpatialReference local_;  ///< Azimuthal equidistant, about the middle.
    Transformation to_local_;    ///< Null for a map that is not tied to a globe.
};

/// A grid with no coordinate system is in metres, unless that would make it absurdly fine.
void assume_degrees_if_likely(Georeference& place, glm::dvec2 size,
                              std::vector<std::string>& notes) {
    const GeoTransform& to_map = place.to_map;
    const double cell = std::hypot(to_map[1], to_map[4]);
    const glm::dvec2 middle =
        glm::dvec2(to_map[0], to_map[3]) + glm::dvec2(to_map[1], to_map[5]) * size / 2.0;
    if (place.system.empty() && cell < 0.05 && std::abs(to_map[0]) > cell &&
        std::abs(middle.x) <= 360.0 && std::abs(middle.y) < 90.0) {
        place.system = SRS_WKT_WGS84_LAT_LONG;
        notes.push_back(phrase("Its cell size of {:.3g} was taken for degrees.", cell));
    }
}

/// Whether its rows and columns run along its map's own axes, either way round. The map's north is
/// then north enough, although in most projections it strays from the true one.
bool is_along_axes(const GeoTransform& to_map, glm::dvec2 size) {
    const double straight = std::abs(to_map[1]) + std::abs(to_map[5]);
    const double crossed = std::abs(to_map[2]) + std::abs(to_map[4]);
    return std::min(straight, crossed) * std::max(size.x, size.y) <
           0.5 * std::max(straight, crossed);
}

/// Whether it is a rectangle on the ground. `steps` are the metres to the next column and row.
bool keeps_its_shape(const LocalFrame& frame, const glm::dmat2& steps, glm::dvec2 size) {
    const double skew = glm::dot(glm::normalize(steps[0]), glm::normalize(steps[1]));
    const double side = std::max(glm::length(steps[0]) * size.x, glm::length(steps[1]) * size.y);
    const std::array<glm::dvec2, 4> corners{{{0.0, 0.0}, {size.x, 0.0}, {0.0, size.y}, size}};
    return std::abs(skew) < shape_tolerance &&
           std::ranges::all_of(
               corners,
               [&](glm::dvec2 corner) {
                   return glm::distance(frame(corner), steps * (corner - size / 2.0)) <
                          shape_tolerance * side;
               });
}

/// The cell's sides along a row and down a column. Square cells stay square where they nearly are.
glm::dvec2 cell_of(const LocalFrame& frame, const GeoTransform& to_map, const glm::dmat2& steps) {
    const glm::dvec2 measured(glm::length(steps[0]), glm::length(steps[1]));
    if (frame.is_in_degrees()) {
        return measured;
    }
    const glm::dvec2 stated = frame.metres_a_unit() * glm::dvec2(std::hypot(to_map[1], to_map[4]),
                                                                 std::hypot(to_map[2], to_map[5]));
    const glm::dvec2 scale = measured / stated;
    if (std::max(std::abs(scale.x - 1.0), std::abs(scale.y - 1.0)) < scale_tolerance) {
        return stated;
    }
    return std::abs(scale.x / scale.y - 1.0) < scale_tolerance ? stated * (scale.x + scale.y) / 2.0
                                                               : measured;
}

/// Transposes and mirrors the raster without resampling it, and returns its cell's new size.
glm::dvec2 turn_north_up(Raster& raster, const LocalFrame& frame, const glm::dmat2& steps,
                         glm::dvec2 cell) {
    Grid<float>& values = raster.values;
    const bool is_transposed = std::abs(steps[0].y) > std::abs(steps[0].x);
    const auto in_order = [&](auto pair) {
        return is_transposed ? decltype(pair)(pair.y, pair.x) : pair;
    };
    const glm::bvec2 is_backward(steps[is_transposed ? 1 : 0].x < 0.0,
                                 steps[is_transposed ? 0 : 1].y > 0.0);
    if (is_transposed || glm::any(is_backward)) {
        const glm::ivec2 size = in_order(values.size());
        values = grid_of(size, [&](glm::ivec2 at) {
            return values[in_order(glm::mix(at, size - 1 - at, is_backward))];
        });
    }
    const GeoTransform& old = raster.place->to_map;
    const auto on_map = [&](glm::dvec2 pixel) {
        pixel = in_order(glm::mix(pixel, glm::dvec2(values.size()) - pixel, is_backward));
        return map_point_of(old, pixel);
    };
    const glm::dvec2 corner = on_map({0.0, 0.0});
    const glm::dvec2 column = on_map({1.0, 0.0}) - corner;
    const glm::dvec2 row = on_map({0.0, 1.0}) - corner;
    raster.place = frame.place({corner.x, column.x, row.x, corner.y, column.y, row.y}, false);
    return in_order(cell);
}

glm::dvec2 warp_north_up(Raster& raster, const LocalFrame& frame, const glm::dmat2& steps) {
    constexpr int points_a_side = 9;
    const glm::dvec2 spans = raster.values.size() - 1;
    glm::dvec2 low(0.0);
    glm::dvec2 high(0.0);
    for_each_place(glm::ivec2(points_a_side), [&](glm::dvec2 point) {
        const glm::dvec2 place = frame(0.5 + spans * point / (points_a_side - 1.0));
        low = glm::min(low, place);
        high = glm::max(high, place);
    });
    const glm::dvec2 extent = high - low;
    const double cell = std::max(std::min(glm::length(steps[0]), glm::length(steps[1])),
                                 std::max(extent.x, extent.y) / (max_samples_a_side - 1));
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(extent / cell)), 1) + 1;
    raster.values =
        frame.warped(raster.values, {low.x - cell / 2.0, high.y + cell / 2.0}, cell, size);
    raster.place =
        frame.place({low.x - cell / 2.0, cell, 0.0, high.y + cell / 2.0, 0.0, -cell}, true);
    raster.notes.push_back(phrase(
        "It was askew on the ground, and was resampled north up to squares of {:.4g} m.", cell));
    return glm::dvec2(cell);
}

}  // namespace

glm::dvec2 rectify(Raster& raster) {
    const GdalSandbox quiet;
    const glm::dvec2 size = raster.values.size();
    Georeference& place = *raster.place;
    assume_degrees_if_likely(place, size, raster.notes);
    const LocalFrame frame(place, size);
    const auto step_along = [&](glm::dvec2 way) {
        return frame((size + way) / 2.0) - frame((size - way) / 2.0);
    };
    const glm::dmat2 steps(step_along({1.0, 0.0}), step_along({0.0, 1.0}));
    if (!std::isnormal(glm::determinant(steps))) {
        throw bad_input("it gives its cells no size, so mend its header or its world file.");
    }
    if (is_along_axes(place.to_map, size) && keeps_its_shape(frame, steps, size)) {
        return turn_north_up(raster, frame, steps, cell_of(frame, place.to_map, steps));
    }
    return warp_north_up(raster, frame, steps);
}

}  // namespace wend
