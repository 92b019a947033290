#pragma once

#include <QByteArray>
#include <QString>
#include <memory>
#include <vector>

#include <gdal.h>
#include <ogr_spatialref.h>

#include "heightmaps/raster.h"

namespace wend {

/// Owns one of GDAL's handles, which are all `void*`.
using GdalHandle = std::unique_ptr<void, void (*)(void*)>;

[[nodiscard]] GdalHandle owned_dataset(GDALDatasetH dataset);

/// A folder in memory, in which GDAL works quietly. It has only the drivers that we name, no real
/// path and no network, so a file cannot lead it anywhere else.
class GdalSandbox {
public:
    GdalSandbox();
    GdalSandbox(const GdalSandbox&) = delete;
    GdalSandbox& operator=(const GdalSandbox&) = delete;
    ~GdalSandbox();

    [[nodiscard]] std::string path_of(const QString& name) const {
        return folder_ + '/' + name.toStdString();
    }

    /// Returns the file's path.
    std::string put(const QString& name, const QByteArray& bytes);
    [[nodiscard]] QByteArray get(const QString& name) const;

private:
    std::string folder_;
    std::vector<QByteArray> files_;
};

/// One band of floats in memory. GDAL reads `values` once, and keeps its own copy.
[[nodiscard]] GdalHandle dataset_in_memory(const Grid<float>& values, GeoTransform to_map);

[[nodiscard]] Grid<float> values_of(GDALRasterBandH band);

/// It is empty for a null system.
[[nodiscard]] std::string wkt_of(OGRSpatialReferenceH system);

/// Its axes are easting and northing. Throws a Failure if the place names no system.
[[nodiscard]] OGRSpatialReference system_of(const GeoPlace& place);

}  // namespace wend
