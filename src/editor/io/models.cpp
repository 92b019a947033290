#include "io/models.h"

#include <QFileDialog>

#include "wend/files/models.h"

namespace wend {

void add_model(EditorContext& context, const QString& path, glm::vec2 place) {
    if (path.isEmpty()) {
        return;
    }
    const auto add = [path, place](Project project, const std::stop_token&) {
        const Prop prop{.model = read_model(path), .shape = {glm::round(place * 10.0F) / 10.0F}};
        return with_prop_edit(std::move(project), {.put = prop});
    };
    const auto take_up = [&context] {
        context.set(&ViewState::prop,
                    Prop{.model = context.document.committed().all<Prop>().back().model});
    };
    context.slow_edits.submit(
        {.label = QObject::tr("Add a model"), .change = add, .on_done = take_up});
}

QString ask_for_model(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, QObject::tr("Add a model"), {},
                                        QObject::tr("glTF models (*.glb *.gltf)"));
}

}  // namespace wend
