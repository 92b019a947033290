pkg_check_modules(XCB REQUIRED IMPORTED_TARGET xcb)
wend_tests(render LINKS wend_files PkgConfig::XCB ${CMAKE_DL_LIBS} LAUNCHER xvfb-run --auto-servernum)
target_compile_definitions(render_tests PRIVATE
    WEND_EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples")
