wend_module(exports USES files baking render PRIVATE nlohmann_json::nlohmann_json PkgConfig::TinyGLTF
    meshoptimizer::meshoptimizer)

# These go into exports as they are, or nearly so.
file(GLOB_RECURSE portable CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/portable/*")
qt_add_resources(wend_exports portable PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${portable})
foreach(header IN ITEMS materials/shader_shared.h scene/map_layers.h)
    set(path "${PROJECT_SOURCE_DIR}/include/wend/${header}")
    cmake_path(GET path STEM stem)
    cmake_path(GET path PARENT_PATH folder)
    qt_add_resources(wend_exports ${stem} PREFIX /portable BASE "${folder}" FILES "${path}")
endforeach()

include(../viewer/bundle.cmake)
set(viewer_files "${viewer}/page.html" "${viewer}/page.css" "${viewer_bundle}")
foreach(path IN LISTS viewer_files)
    cmake_path(GET path FILENAME name)
    set_source_files_properties("${path}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
endforeach()
qt_add_resources(wend_exports viewer PREFIX /portable/viewer FILES ${viewer_files})
