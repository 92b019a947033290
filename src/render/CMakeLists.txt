# Each shader becomes a list of SPIR-V words, for programs.cpp to include.
file(GLOB shaders CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/shaders/*.vert" "${PROJECT_SOURCE_DIR}/resources/shaders/*.frag")
file(GLOB shader_includes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shaders/*.glsl")
# These headers are compiled both as C++ and as GLSL.
list(APPEND shader_includes
    "${PROJECT_SOURCE_DIR}/include/wend/materials/shader_shared.h"
    "${PROJECT_SOURCE_DIR}/include/wend/scene/map_layers.h"
    "${CMAKE_CURRENT_SOURCE_DIR}/shader_constants.h"
    "${CMAKE_CURRENT_SOURCE_DIR}/tone_curve.h")
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    set(words "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
    add_custom_command(OUTPUT "${words}"
        COMMAND Vulkan::glslangValidator --quiet --target-env vulkan1.2 -x -o "${words}"
            "-I${PROJECT_SOURCE_DIR}/include" "-I${CMAKE_CURRENT_SOURCE_DIR}" "${shader}"
        DEPENDS "${shader}" ${shader_includes}
        COMMENT "Compiling ${name}"
        VERBATIM)
    list(APPEND compiled_shaders "${words}")
endforeach()
add_custom_target(wend_shaders DEPENDS ${compiled_shaders})

# Vulkan's library is opened at run time, so only its headers are linked.
wend_module(render USES scene PUBLIC Vulkan::Headers PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
add_dependencies(wend_render wend_shaders)
target_include_directories(wend_render PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# An edit to a shader then compiles this file alone.
set_source_files_properties(gpu/programs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# In a unity build GCC takes window_presenter.cpp for a header, which could not keep types private.
target_compile_options(wend_render PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
