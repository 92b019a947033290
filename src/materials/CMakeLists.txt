wend_module(materials USES base)

# Painted maps are cached on disk, and must be painted again after any change to their painters.
file(GLOB_RECURSE painters CONFIGURE_DEPENDS *.cpp *.h
    "${PROJECT_SOURCE_DIR}/include/wend/materials/*.h" "${PROJECT_SOURCE_DIR}/include/wend/base/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${painters})
foreach(painter IN LISTS painters)
    file(MD5 "${painter}" hash)
    string(MD5 painters_hash "${painters_hash}${hash}")
endforeach()
set_source_files_properties(cached_maps.cpp PROPERTIES
    COMPILE_DEFINITIONS WEND_PAINTERS_HASH="${painters_hash}")
