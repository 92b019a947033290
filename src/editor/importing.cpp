#include "importing.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>

#include "wend/files/bytes.h"
#include "wend/files/heightmaps.h"

#include "dialogs.h"
#include "panels/settings_form.h"

namespace wend {
namespace {

std::optional<HeightmapHints> ask_for_hints(QWidget* window, const QString& path) {
    HeightmapHints hints;
    std::optional<float> highest;
    float lowest = 0.0F;
    int columns = 0;
    auto* const form = new SettingsForm;
    form->add_row(new QLabel(QObject::tr("Leave these at None to take what the file says.")));
    form->add({{"size", phrase("Longer side"), OptionalField{&hints.size, 1, max_map_size}, "m",
                phrase("How large the map is")},
               {"highest", phrase("White is at"), OptionalField{&highest, -max_height, max_height},
                "m", phrase("Or the highest ground, if the file holds metres")},
               {"lowest", phrase("Black is at"), NumberField{&lowest, -max_height, max_height}, "m",
                phrase("Counts only with a height for white")}});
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
                                        QObject::tr("Heightmaps (*.raw *.%1);;All files (*)")
                                            .arg(heightmap_extensions().join(" *.")));
}

bool is_heightmap_file(const QString& path) {
    return QStringList{"asc", "exr", "r16", "raw"}.contains(extension_of(path));
}

void import_heightmap(Desk& desk, QWidget* window, const QString& path) {
    const auto hints = path.isEmpty() ? std::nullopt : ask_for_hints(window, path);
    if (!hints) {
        return;
    }
    const auto notes = std::make_shared<QStringList>();
    const auto change = [path, hints, notes](Project project, const std::stop_token&) {
        Heightmap read = read_heightmap(path, *hints);
        notes->clear();
        for (const std::string& note : read.notes) {
            notes->append(qstring_of(note));
        }
        return with_landscape(std::move(project), landscape_of(std::move(read.ground)));
    };
    const auto show = [&desk, window, path, notes] {
        desk.document.select(landscape_id);
        desk.frame(landscape_id);
        if (!notes->empty()) {
            show_message(window, QMessageBox::Information,
                         QFileInfo(path).fileName() + ":\n" + notes->join('\n'));
        }
    };
    desk.slow_edits.submit(
        {.label = QObject::tr("Import a heightmap"), .change = change, .on_done = show});
}

}  // namespace wend
