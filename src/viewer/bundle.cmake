# Installs the packages that package-lock.json pins, and makes one script of the viewer.

find_program(NPM npm REQUIRED)
set(viewer "${CMAKE_CURRENT_LIST_DIR}")
set(viewer_bundle "${CMAKE_CURRENT_BINARY_DIR}/viewer.js")
file(GLOB_RECURSE viewer_sources CONFIGURE_DEPENDS "${viewer}/src/*.ts")

add_custom_command(OUTPUT "${viewer}/node_modules/.package-lock.json"
    COMMAND "${NPM}" ci --ignore-scripts --no-audit --no-fund --loglevel=error
    DEPENDS "${viewer}/package-lock.json"
    WORKING_DIRECTORY "${viewer}" VERBATIM)
add_custom_command(OUTPUT "${viewer_bundle}"
    COMMAND "${NPM}" run --silent bundle -- "--outfile=${viewer_bundle}"
    DEPENDS ${viewer_sources} "${viewer}/node_modules/.package-lock.json"
        "${PROJECT_SOURCE_DIR}/src/render/tone_curve.h"
    WORKING_DIRECTORY "${viewer}" VERBATIM)
