wend_tests(share LINKS nlohmann_json::nlohmann_json)

find_program(NODE node REQUIRED)
set(packages "${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json")
add_custom_command(OUTPUT "${packages}"
    COMMAND "${NPM}" ci --ignore-scripts --no-audit --no-fund --loglevel=error
    DEPENDS package-lock.json
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)
add_custom_target(share_test_packages ALL DEPENDS "${packages}")

foreach(part IN ITEMS server browser)
    add_test(NAME share_${part} COMMAND "${NODE}" --test-reporter=spec "${CMAKE_CURRENT_SOURCE_DIR}/${part}_test.js")
    set_tests_properties(share_${part} PROPERTIES ENVIRONMENT "WENDSCAPE=$<TARGET_FILE:wendscape>")
endforeach()
