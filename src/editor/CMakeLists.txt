wend_module(editor LIGHT USES share xr PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
# moc needs none of the other modules to be built.
set_target_properties(wend_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/examples/*.wend")
file(GLOB thumbnails CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/thumbnails/*.jpg")
qt_add_resources(wend_editor resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${examples} ${thumbnails} "${PROJECT_SOURCE_DIR}/resources/desktop/wendscape.svg")

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md"
    "${PROJECT_SOURCE_DIR}/docs/pictures/*.jpg" "${PROJECT_SOURCE_DIR}/docs/pictures/*.png")
qt_add_resources(wend_editor manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual}
    "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE"
    "${PROJECT_SOURCE_DIR}/third_party/README.md")
