#include "io/theming.h"

#include <QFileDialog>
#include <QFileInfo>

#include "wend/files/bytes.h"
#include "wend/files/textures.h"
#include "wend/files/themes.h"

#include "app/dialogs.h"
#include "panels/widgets.h"
#include "tools/picking.h"

namespace wend {

void use_theme(EditorContext& context, const QString& name) {
    context.slow_edits.submit(
        {.label = QObject::tr("Theme"), .change = [name](Project project, const std::stop_token&) {
             return with_theme(std::move(project), open_theme(name));
         }});
}

void open_a_theme(EditorContext& context, QWidget* window) {
    if (const QString path = QFileDialog::getOpenFileName(window, QObject::tr("Open a theme"), {},
                                                          QObject::tr("Themes (*.json)"));
        !path.isEmpty()) {
        use_theme(context, path);
    }
}

void save_as_theme(EditorContext& context, QWidget* window) {
    const QString path =
        ask_where_to_save(window, QObject::tr("Save as theme"),
                          file_suggested_by(phrase("my theme"), context.document.path()),
                          {QObject::tr("Theme (*.json)")});
    if (path.isEmpty()) {
        return;
    }
    const Project& project = context.document.committed();
    const Maze* const first = project.all<Maze>().empty() ? nullptr : &project.all<Maze>().front();
    const Maze* const selected = context.document.selected_maze();
    context.attempt([&] {
        write_files(
            {{path, encode_theme(theme_of(project, selected ? selected : first,
                                          QFileInfo(path).completeBaseName().toStdString()))}});
        emit context.remarked(QObject::tr("Wrote %1").arg(path));
    });
}

void use_texture(EditorContext& context, const TextureTarget& target, const QString& path) {
    if (!path.isEmpty()) {
        context.slow_edits.submit(
            {.label = QObject::tr("Texture"),
             .change = [target, path](Project project, const std::stop_token&) {
                 return with_texture(std::move(project), target, read_texture(path));
             }});
    }
}

void add_texture_choices(QMenu& menu, EditorContext& context, glm::vec2 place,
                         const QString& path) {
    const auto add = [&](const char* name, QString text, const TextureTarget& target) {
        menu.addAction(text.replace('&', "&&"), &context,
                       [&context, target, path] { use_texture(context, target, path); })
            ->setObjectName(name);
    };
    if (const Maze* const maze = context.document.project().find(object_at(context, place))) {
        add("drop-on-walls", QObject::tr("Put it on the walls of %1").arg(qstring_of(maze->name)),
            {TextureTarget::Kind::walls, maze->id});
        add("drop-on-floor", QObject::tr("Put it on the floor of %1").arg(qstring_of(maze->name)),
            {TextureTarget::Kind::floor, maze->id});
    } else if (const auto scene = context.builder.staged().scene;
               scene && scene->terrain->bounds.contains(place)) {
        const auto role = static_cast<std::size_t>(scene->terrain->main_layer_at(place));
        add("drop-on-ground",
            QObject::tr("Put it on this layer of the ground: %1")
                .arg(label_of_choice(ground_role_names.at(role))),
            {.kind = TextureTarget::Kind::material,
             .material = scene->materials->ground.layers.at(role).material});
    }
}

}  // namespace wend
