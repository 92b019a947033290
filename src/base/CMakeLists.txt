wend_module(base PUBLIC glm::glm fmt::fmt Threads::Threads PRIVATE TBB::tbb)

# What is cached on disk must be made again after any change to the modules that make it.
foreach(module IN ITEMS base materials terrain scene)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/src/${module}/*" "${PROJECT_SOURCE_DIR}/include/wend/${module}/*")
    list(APPEND makers ${found})
endforeach()
add_custom_command(OUTPUT source_hash.h
    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${makers}" -P "${CMAKE_CURRENT_SOURCE_DIR}/source_hash.cmake"
    DEPENDS ${makers}
    VERBATIM)
add_custom_target(wend_source_hash DEPENDS source_hash.h)
add_dependencies(wend_base wend_source_hash)
target_include_directories(wend_base PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_source_files_properties(cache.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
