#include "heightmaps/gdal_sandbox.h"

#include <atomic>

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <gdal_frmts.h>
#include <ogr_srs_api.h>
#include <ogrsf_frmts.h>

#include "wend/base/failure.h"

namespace wend {

GdalHandle owned_dataset(GDALDatasetH dataset) {
    return {dataset, [](GDALDatasetH open) { GDALClose(open); }};
}

GdalSandbox::GdalSandbox() {
    static std::atomic<int> count = [] {
        for (const auto add_driver :
             {GDALRegister_GTiff, GDALRegister_AAIGrid, GDALRegister_PNG, GDALRegister_HFA,
              GDALRegister_SRTMHGT, GDALRegister_ENVI, GDALRegister_EHdr, GDALRegister_XYZ,
              GDALRegister_MEM, RegisterOGRDXF, RegisterOGRGeoJSON, RegisterOGRGPX,
              RegisterOGRKML}) {
            add_driver();
        }
        // GDAL may then fetch only the URL "none", which forbids every real one.
        CPLSetConfigOption("CPL_VSIL_CURL_ALLOWED_FILENAME", "none");
        OSRSetPROJEnableNetwork(FALSE);
        return 0;
    }();
    folder_ = fmt::format("/vsimem/{}", ++count);
    CPLPushErrorHandler(CPLQuietErrorHandler);
    CPLErrorReset();
}

GdalSandbox::~GdalSandbox() {
    VSIRmdirRecursive(folder_.c_str());
    CPLPopErrorHandler();
}

std::string GdalSandbox::put(const QString& name, const QByteArray& bytes) {
    const QByteArray& kept = files_.emplace_back(bytes);
    auto* const data = reinterpret_cast<GByte*>(const_cast<char*>(kept.constData()));
    static_cast<void>(
        VSIFCloseL(VSIFileFromMemBuffer(path_of(name).c_str(), data, kept.size(), FALSE)));
    return path_of(name);
}

GdalHandle dataset_in_memory(const Grid<float>& values, GeoTransform to_map) {
    const glm::ivec2 size = values.size();
    GdalHandle dataset = owned_dataset(
        GDALCreate(GDALGetDriverByName("MEM"), "", size.x, size.y, 1, GDT_Float32, nullptr));
    if (!dataset || GDALSetGeoTransform(dataset.get(), to_map.data()) != CE_None ||
        GDALRasterIO(GDALGetRasterBand(dataset.get(), 1), GF_Write, 0, 0, size.x, size.y,
                     const_cast<float*>(values.values().data()), size.x, size.y, GDT_Float32, 0,
                     0) != CE_None) {
        throw system_failure("The heightmap could not be made ({}).", CPLGetLastErrorMsg());
    }
    return dataset;
}

Grid<float> values_of(GDALRasterBandH band) {
    Grid<float> values({GDALGetRasterBandXSize(band), GDALGetRasterBandYSize(band)});
    if (GDALRasterIO(band, GF_Read, 0, 0, values.width(), values.height(), values.values().data(),
                     values.width(), values.height(), GDT_Float32, 0, 0) != CE_None) {
        throw bad_input("the heightmap is damaged or cut off, so copy or save it again.");
    }
    return values;
}

QByteArray GdalSandbox::get(const QString& name) const {
    vsi_l_offset length = 0;
    const GByte* const data = VSIGetMemFileBuffer(path_of(name).c_str(), &length, FALSE);
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(length)};
}

std::string wkt_of(OGRSpatialReferenceH system) {
    char* text = nullptr;
    const std::array<const char*, 2> options{"FORMAT=WKT2", nullptr};
    if (system != nullptr) {
        OSRExportToWktEx(system, &text, options.data());
    }
    const std::unique_ptr<char, void (*)(void*)> owned(text, VSIFree);
    return text != nullptr ? text : "";
}

OGRSpatialReference system_of(const GeoPlace& place) {
    OGRSpatialReference system;
    if (system.importFromWkt(place.system.c_str()) != OGRERR_NONE) {
        throw bad_input(
            "The map's place on the Earth names no coordinate system, so import its heightmap "
            "again.");
    }
    system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return system;
}

}  // namespace wend
