wend_module(exports USES files baking render PRIVATE nlohmann_json::nlohmann_json PkgConfig::TinyGLTF)

# These go into exports as they are, or nearly so.
file(GLOB_RECURSE portable CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/portable/*")
qt_add_resources(wend_exports portable PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${portable})
foreach(header IN ITEMS materials/shader_shared.h scene/map_layers.h)
    set(path "${PROJECT_SOURCE_DIR}/include/wend/${header}")
    cmake_path(GET path STEM stem)
    cmake_path(GET path PARENT_PATH folder)
    qt_add_resources(wend_exports ${stem} PREFIX /portable BASE "${folder}" FILES "${path}")
endforeach()
