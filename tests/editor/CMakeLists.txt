set(headset "${PROJECT_SOURCE_DIR}/tests/support/headset")

wend_tests(editor LINKS Qt6::Test nlohmann_json::nlohmann_json
    LAUNCHER xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24")
# It is the longest, so it starts first even in a new build folder.
set_tests_properties(editor PROPERTIES COST 1000)
add_test(NAME editor_wayland
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24"
        "${PROJECT_SOURCE_DIR}/tests/support/wayland" $<TARGET_FILE:editor_tests> "[wayland]")
foreach(tag headset unplug)
    add_test(NAME editor_${tag}
        COMMAND "${headset}" run "${headset}" app $<TARGET_FILE:editor_tests> "[${tag}]")
    set_tests_properties(editor_${tag} PROPERTIES ENVIRONMENT HEADSET_SCALE=25 RUN_SERIAL ON)
endforeach()

add_library(failing_vulkan MODULE ../support/failing_vulkan.cpp)
set_target_properties(failing_vulkan PROPERTIES OUTPUT_NAME vulkan)
add_dependencies(editor_tests failing_vulkan)
wend_tests_run_program(editor)
find_program(LCONVERT lconvert HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
target_compile_definitions(editor_tests PRIVATE LCONVERT="${LCONVERT}"
    COLLECT_WORDS="${PROJECT_SOURCE_DIR}/resources/translations/collect.sh"
CALLER="${PROJECT_SOURCE_DIR}/tests/share/caller.js"
    FAILING_VULKAN="$<TARGET_FILE_DIR:failing_vulkan>")
