set(headset "${PROJECT_SOURCE_DIR}/tests/support/headset")

wend_tests(editor LINKS Qt6::Test LAUNCHER xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24")
foreach(tag headset unplug)
    add_test(NAME editor_${tag}
        COMMAND "${headset}" run "${headset}" app $<TARGET_FILE:editor_tests> "[${tag}]")
    set_tests_properties(editor_${tag} PROPERTIES ENVIRONMENT HEADSET_SCALE=25 RUN_SERIAL ON)
endforeach()
