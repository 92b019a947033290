wend_module(files USES world PUBLIC Qt6::Gui
    PRIVATE nlohmann_json::nlohmann_json Draco::codec PkgConfig::Exif PkgConfig::GDAL PkgConfig::Heif
        PkgConfig::JPEG PkgConfig::OpenEXR PkgConfig::Rsvg PkgConfig::TIFF ZLIB::ZLIB)

file(GLOB themes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/themes/*.json")
qt_add_resources(wend_files themes PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${themes})

# GCC 14 takes the text of a passing JsonField for the field's own, but it is the file's.
target_compile_options(wend_files PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>)
