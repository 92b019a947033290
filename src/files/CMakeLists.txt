wend_module(files USES world PUBLIC Qt6::Gui
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::Exif PkgConfig::GDAL PkgConfig::Heif
        PkgConfig::JPEG PkgConfig::OpenEXR PkgConfig::Rsvg PkgConfig::TIFF ZLIB::ZLIB)
