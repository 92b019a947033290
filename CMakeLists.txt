cmake_minimum_required(VERSION 3.25)
project(Wendscape VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# A newer compiler's new warning must not stop an artist's build.
string(REGEX MATCH "^GNU 12" tested_compiler
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
if(tested_compiler AND NOT DEFINED CMAKE_COMPILE_WARNING_AS_ERROR)
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()
option(WEND_TESTS "Build the tests and benchmarks" OFF)
set(WEND_SANITIZERS "" CACHE STRING "As -fsanitize takes them")

if(NOT MSVC)
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor
        -Wno-missing-field-initializers # Designated initialisers leave the rest at its defaults.
        -ffp-contract=off               # The same bits on every processor.
    )
endif()

if(WEND_SANITIZERS)
    add_compile_options(-fsanitize=${WEND_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${WEND_SANITIZERS})
endif()

include(third_party/libraries.cmake)

# Declares the module in the current folder. It sees the headers of what it links, and its own
# private ones; linking a module that is declared later is an error, which keeps the flow one-way.
# VECTORISED is for a module with long loops over rows, which GCC leaves scalar at -O2. LIGHT is for
# one with no long loops at all, which would take longer to optimise than that would ever save.
function(wend_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LIGHT;VECTORISED" "" "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        *.cpp *.h "${PROJECT_SOURCE_DIR}/include/wend/${name}/*.h")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(wend_${name} STATIC ${sources})
    target_include_directories(wend_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
    foreach(module IN LISTS arg_USES)
        if(NOT TARGET wend_${module})
            message(FATAL_ERROR "${name} may not use ${module}, which comes after it")
        endif()
        target_link_libraries(wend_${name} PUBLIC wend_${module})
    endforeach()
    target_link_libraries(wend_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_LIGHT AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(wend_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    if(arg_VECTORISED AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(wend_${name} PRIVATE
            -fvect-cost-model=dynamic -funswitch-loops -fno-trapping-math -fno-math-errno)
    endif()
endfunction()

set(wend_modules
    base materials footprint maze sketch terrain roads models project world walk scene baking render
    xr files exports share editor cli)
foreach(module IN LISTS wend_modules)
    add_subdirectory(src/${module})
endforeach()

add_subdirectory(resources/desktop)

if(WEND_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
