#include "io/importing.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>

#include "wend/files/bytes.h"
#include "wend/files/heightmaps.h"
#include "wend/files/pictures.h"
#include "wend/project/resizing.h"

#include "app/dialogs.h"
#include "panels/settings_form.h"

namespace wend {
namespace {

/// Resamples the ground more finely, if it is too coarse to carry a stream or a lane.
Heightfield refined(Heightfield ground) {
    constexpr float fine_enough = 3.0F;  // Metres.
    constexpr int most_squares = 2048;
    const int squares = std::max(ground.heights.width(), ground.heights.height()) - 1;
    const int times =
        std::min(static_cast<int>(std::ceil(ground.spacing / fine_enough)), most_squares / squares);
    return times > 1 ? resampled(ground, times * squares + 1) : std::move(ground);
}

std::optional<HeightmapHints> ask_for_hints(QWidget* window, const QString& path, bool& refine) {
    HeightmapHints hints;
    std::optional<float> highest;
    float lowest = 0.0F;
    int columns = 0;
    const bool is_picture = QStringList{"png", "r16", "raw"}.contains(extension_of(path));
    auto* const form = new SettingsForm;
    form->add_row(new QLabel(QObject::tr("Leave these at None to take what the file says.")));
    form->add({{"size", phrase("Longer side"), OptionalField{&hints.size, 1, max_map_size}, "m",
                phrase("How large the map is")},
               {"highest", is_picture ? phrase("White is at") : phrase("Highest"),
                OptionalField{&highest, -max_height, max_height}, "m",
                phrase("The height of white, or of the highest ground if the file holds metres")},
               {"lowest", is_picture ? phrase("Black is at") : phrase("Lowest"),
                NumberField{&lowest, -max_height, max_height}, "m",
                phrase("Counts only with the height above")}});
    form->add(
        {{"refine", phrase("Refine"), SwitchField{&refine}, "",
          phrase("Adds samples to coarse ground, so that rivers and roads keep their width")}});
    if (QStringList{"r16", "raw"}.contains(extension_of(path))) {
        form->add({{"columns", phrase("Columns"), CountField{&columns, 0, max_samples_a_side}, "",
                    phrase("The raw size: 0 for a square")}});
    }
    if (!ask_for_settings(window, QFileInfo(path).fileName(), form)) {
        return std::nullopt;
    }
    if (highest) {
        hints.height_range = {lowest, *highest};
    }
    if (columns > 0) {
        hints.raw_size = {columns, QFileInfo(path).size() / 2 / columns};
    }
    return hints;
}

}  // namespace

QString ask_for_heightmap(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, QObject::tr("Import a heightmap"), {},
                                        QObject::tr("Heightmaps (*.%1);;All files (*)")
                                            .arg(readable_heightmap_extensions().join(" *.")));
}

bool is_heightmap_file(const QString& path) {
    const QString extension = extension_of(path);
    return readable_heightmap_extensions().contains(extension) &&
           !picture_formats().contains(extension);
}

void import_heightmap(EditorContext& context, QWidget* window, const QString& path) {
    bool refine = true;
    const auto hints = path.isEmpty() ? std::nullopt : ask_for_hints(window, path, refine);
    if (!hints) {
        return;
    }
    const EditNotes notes = new_edit_notes();
    const auto change = [path, hints, refine, notes](Project project, const std::stop_token&) {
        Heightmap read = read_heightmap(path, *hints);
        *notes = std::move(read.notes);
        return with_landscape(
            std::move(project),
            landscape_of(refine ? refined(std::move(read.ground)) : std::move(read.ground),
                         read.place));
    };
    const auto show = [&context] {
        context.document.select(landscape_id);
        context.frame(landscape_id);
    };
    context.slow_edits.submit({.label = QObject::tr("Import a heightmap"),
                               .change = change,
                               .on_done = show,
                               .notes = notes});
}

}  // namespace wend
