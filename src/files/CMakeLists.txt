wend_module(files USES world PUBLIC Qt6::Gui
    PRIVATE nlohmann_json::nlohmann_json Draco::codec PkgConfig::Exif PkgConfig::GDAL PkgConfig::Heif
        PkgConfig::JPEG PkgConfig::OpenEXR PkgConfig::Rsvg PkgConfig::TIFF ZLIB::ZLIB)

file(GLOB themes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/themes/*.json")
qt_add_resources(wend_files themes PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${themes})
