wend_module(editor USES exports xr PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(wend_editor PROPERTIES AUTOMOC ON)
# None of our own: from ccache, a precompiled header can lose track of their #pragma once.
target_precompile_headers(wend_editor PRIVATE
    <QApplication> <QBoxLayout> <QLabel> <QPainter> <QWidget> <algorithm> <functional> <memory>
    <thread> <variant> <fmt/core.h> <glm/gtc/quaternion.hpp>)

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/examples/*.wend")
qt_add_resources(wend_editor resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${examples} "${PROJECT_SOURCE_DIR}/resources/desktop/wendscape.svg")
