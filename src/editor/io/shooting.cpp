#include "io/shooting.h"

#include "wend/files/bytes.h"

#include "app/dialogs.h"
#include "panels/film_form.h"

namespace wend {

void Shooting::ask_where_and_shoot(const QString& title, const QStringList& filters, Shoot shoot) {
    const QString& file = context_.document.path();
    const std::string stem = stem_of_project(file);
    const QString path = ask_where_to_save(&window_, title, file_suggested_by(stem, file), filters);
    if (path.isEmpty()) {
        return;
    }
    exporting_.start({path, [path, shoot = std::move(shoot), before = context_.builder.staged()](
                                const Project& project, const World*, const Task& task) {
                          check_destination(path);
                          shoot(stage(visible_part_of(project), before, task), path, task);
                          return Exported{};
                      }});
}

void Shooting::save_picture(const Camera& camera) {
    still_.solution = context_.view_state().solution;
    still_.quality = context_.view_state().quality;
    auto* const form = new SettingsForm;
    Settings settings = settings_of(still_);
    settings.push_back({"panorama", phrase("360° panorama"), SwitchField{&is_panorama_}, "",
                        phrase("All round the eye. It is half as high as it is wide")});
    form->add(settings, [this, form](const Setting& setting, Gesture) {
        if (is_panorama_ || setting.key == "panorama") {
            still_.size.y = std::max(still_.size.x * (is_panorama_ ? 8 : 9) / 16, 1);
            form->refresh();
        }
    });
    if (!ask_for_settings(&window_, tr("Save picture"), form)) {
        return;
    }
    ask_where_and_shoot(
        tr("Save picture"), {tr("PNG picture (*.png)"), tr("JPEG picture (*.jpg)")},
        [camera, shot = still_, is_panorama = is_panorama_](const Staged& staged,
                                                            const QString& path, const Task& task) {
            write_picture(is_panorama ? panorama_of(*staged.scene, camera, shot, task)
                                      : still_of(*staged.scene, camera.view(shot.size), shot, task),
                          path);
        });
}

void Shooting::make_film() {
    film_.shot.solution = context_.view_state().solution;
    film_.shot.quality = context_.view_state().quality;
    const Maze* const selected = context_.document.selected_maze();
    const std::optional<ObjectId> maze =
        selected && context_.builder.staged().world->find(selected->id)
            ? std::optional(selected->id)
            : std::nullopt;
    if (!context_.attempt([] { check_film({}); })) {
        return;
    }
    context_.reveal(Panes::scene);
    if (!ask_for_settings(&window_, tr("Make a film"), new_film_form(context_, film_, maze)) ||
        !context_.attempt([this] { check_film(film_); })) {
        return;
    }
    ask_where_and_shoot(
        tr("Make a film"), {tr("MP4 film (*.mp4)")},
        [film = film_, maze](const Staged& staged, const QString& path, const Task& task) {
            write_film(*staged.scene, Tour(*staged.world, film.tour, maze, film.shot.size, task),
                       film, path, task);
        });
}

}  // namespace wend
