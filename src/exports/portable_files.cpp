#include "portable_files.h"

#include <QRegularExpression>

#include "wend/files/bytes.h"

namespace wend {

QString portable_text(const QString& name) {
    return QString::fromUtf8(read_file(":/portable/" + name));
}

QString ground_glsl(const GroundShading& shading) {
    // Godot's preprocessor is not GLSL's, so the shared headers are resolved here.
    static const QRegularExpression preprocessed(
        R"(^#ifdef __cplusplus.*?^#endif\n|^#[^\n]*\n|WEND_FUNCTION )",
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    QString shared = portable_text("shader_shared.h") + portable_text("map_layers.h");
    return shared.remove(preprocessed).replace("WEND_CONSTANT", "const") +
           QString::fromStdString(shading.constants) + portable_text("ground.glsl");
}

}  // namespace wend
