wend_module(files USES world PUBLIC Qt6::Gui
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::GDAL PkgConfig::Heif PkgConfig::OpenEXR
        ZLIB::ZLIB)
