#include "io/exporting.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLineEdit>
#include <algorithm>
#include <map>

#include "wend/exports/drawings.h"
#include "wend/exports/features.h"
#include "wend/exports/model.h"
#include "wend/exports/series.h"
#include "wend/files/bytes.h"
#include "wend/files/pictures.h"

#include "app/dialogs.h"
#include "io/last_export.h"
#include "panels/settings_form.h"

namespace wend {

namespace {

using Files = std::vector<FileContents>;

/// Adds `settings`, of which the first is the page of `print`, under a choice of papers.
void add_printing(SettingsForm& form, const Settings& settings, PrintSettings& print) {
    auto* const paper = new QComboBox;
    for (const Paper& choice : papers) {
        paper->addItem(capitalised(qstring_of(choice.name)));
    }
    paper->setPlaceholderText(Exporting::tr("Custom"));
    const auto name_paper = [&print, paper](auto&&...) {
        const std::span all = papers;
        const auto found = std::ranges::find(all, print.page, &Paper::size);
        paper->setCurrentIndex(found == all.end() ? -1 : static_cast<int>(found - all.begin()));
    };
    QObject::connect(paper, &QComboBox::activated, &form, [&print, &form](int index) {
        print.page = papers.at(index).size;
        form.refresh();
    });
    name_paper();
    form.add_row(Exporting::tr("Paper"), paper);
    form.add(settings, name_paper);
}

QStringList filters_for(const QStringList& extensions) {
    const std::map<QString, QString> formats{
        {"glb", Exporting::tr("Binary glTF")},  {"obj", Exporting::tr("Wavefront OBJ")},
        {"wrl", Exporting::tr("VRML97")},       {"png", Exporting::tr("PNG picture")},
        {"r16", Exporting::tr("Raw 16-bit")},   {"exr", Exporting::tr("OpenEXR")},
        {"tif", Exporting::tr("GeoTIFF")},      {"asc", Exporting::tr("ESRI ASCII")},
        {"pdf", Exporting::tr("PDF document")}, {"svg", Exporting::tr("SVG drawing")},
        {"json", Exporting::tr("JSON")},        {"stl", Exporting::tr("Binary STL")},
        {"dxf", Exporting::tr("DXF drawing")},  {"geojson", Exporting::tr("GeoJSON")},
        {"kml", Exporting::tr("KML")},          {"gpx", Exporting::tr("GPX")},
        {"html", Exporting::tr("Web page")}};
    QStringList filters;
    for (const QString& extension : extensions) {
        if (formats.contains(extension)) {
            filters << QString("%1 (*.%2)").arg(formats.at(extension), extension);
        }
    }
    return filters;
}

}  // namespace

QString title_of(Target target) {
    const std::array titles{
        Exporting::tr("Landscape as &glTF"), Exporting::tr("Landscape as &OBJ"),
        Exporting::tr("Landscape as &VRML"), Exporting::tr("Folder for &Unity"),
        Exporting::tr("Folder for Un&real"), Exporting::tr("Folder for Go&dot"),
        Exporting::tr("&Heightmap"),         Exporting::tr("P&lan of the park"),
        Exporting::tr("&Features as JSON"),  Exporting::tr("Mazes and roads for GP&S"),
        Exporting::tr("&Web page")};
    return titles.at(static_cast<std::size_t>(target));
}

Exporting::Exporting(EditorContext& context, QWidget& window) : context_(context), window_(window) {
    connect(&job_, &BackgroundJob::failed, &context, &EditorContext::failed);
    connect(&job_, &BackgroundJob::ended, this, &Exporting::busy_changed);
    connect(&context.document, &Document::replaced, this, [this] {
        const std::optional<Export> order = remembered_export(context_.document.path());
        last_ = order ? job_of(*order) : Job{};
        under_way_.reset();
        order_ = order.value_or(order_);
        emit busy_changed();
    });
}

void Exporting::remember() const {
    if (last_.order && !context_.document.path().isEmpty()) {
        remember_export(context_.document.path(), *last_.order);
    }
}

void Exporting::repeat() {
    start(last_);
}

void Exporting::start(const Job& job) {
    under_way_ = job;
    job_.start([this, job, project = context_.document.project(),
                built = context_.builder.staged().world](const std::stop_token& stop) {
        const Task task(stop, [this](std::string_view stage, float share) {
            emit progressed(qstring_of(translated(stage)), share);
        });
        return [this, path = job.path, told = job.write(project, built.get(), task)] {
            if (under_way_ && under_way_->is_repeatable) {
                last_ = *under_way_;
                remember();
            }
            emit exported(told.summary.empty() ? path : path + ": " + qstring_of(told.summary));
            show_notes(&window_, told.warnings);
        };
    });
    emit busy_changed();
}

void Exporting::cancel() {
    job_.cancel();
    emit cancelled();
}

void Exporting::write_maze(const QString& title, const QStringList& extensions, MakeOfMaze make) {
    const Maze chosen = *context_.document.selected_maze();
    const QString path =
        ask_where_to_save(&window_, title, file_suggested_by(chosen.name, context_.document.path()),
                          filters_for(extensions));
    if (path.isEmpty()) {
        return;
    }
    start({path, [path, id = chosen.id, name = chosen.name, make = std::move(make)](
                     const Project& project, const World*, const Task& task) {
               const Maze* const maze = project.find(id);
               if (maze == nullptr) {
                   throw bad_input("{} is no longer in the project, so choose another export.",
                                   name);
               }
               const std::vector<FileContents> files = make(*maze, path, task.stop());
               task.report("writing");
               write_files(files);
               return Exported{};
           }});
}

void Exporting::whole(Target target) {
    order_.target = target;
    order_.origin = context_.document.project().landscape.place ? "" : order_.origin;
    const QString title = title_of(target).remove('&');
    const QString& file = context_.document.path();
    const std::string stem = stem_of_project(file);
    const QString suggestion = file_suggested_by(
        target <= Target::vrml
            ? stem
            : fmt::format("{}-{}", stem, target_names.at(static_cast<std::size_t>(target))),
        file);
    const QStringList extensions = extensions_of(target);
    order_.path = extensions.isEmpty() ? choose_folder(title, suggestion)
                                       : choose_file(title, suggestion, extensions);
    if (!order_.path.isEmpty()) {
        write(order_);
    }
}

bool Exporting::asks_for_origin() const {
    return order_.target == Target::geo && !context_.document.project().landscape.place;
}

SettingsForm* Exporting::new_order_form() {
    auto* const form = new SettingsForm;
    if (order_.target == Target::plan) {
        add_printing(*form, settings_of(order_), order_.print);
    } else {
        form->add(settings_of(order_));
    }
    if (asks_for_origin()) {
        auto* const origin = new QLineEdit(order_.origin);
        origin->setObjectName("origin");
        origin->setPlaceholderText("51.4063, -0.3375");
        origin->setToolTip(tr("The latitude and longitude of the map's north-west corner"));
        connect(origin, &QLineEdit::textChanged, this,
                [this](const QString& text) { order_.origin = text; });
        form->add_row(tr("North-west corner"), origin);
    }
    return form;
}

QString Exporting::choose_file(const QString& title, const QString& suggestion,
                               const QStringList& extensions) {
    if ((asks_for_origin() || !settings_of(order_).empty()) &&
        !ask_for_settings(&window_, title, new_order_form())) {
        return {};
    }
    return ask_where_to_save(&window_, title, suggestion, filters_for(extensions));
}

QString Exporting::choose_folder(const QString& title, const QString& suggestion) {
    const QString last = last_.order && last_.order->target == order_.target ? last_.path : "";
    const QString path =
        ask_for_folder(&window_, title, new_order_form(), last.isEmpty() ? suggestion : last);
    const bool is_taken = !path.isEmpty() && path != last && QDir(path).exists("import.txt");
    const QString question = tr("That folder already holds an export. Replace it?");
    return !is_taken || QMessageBox::question(&window_, title, question) == QMessageBox::Yes ? path
                                                                                             : "";
}

Exporting::Job Exporting::job_of(const Export& order) {
    const auto write = [order](const Project& project, const World* built, const Task& task) {
        check_destination(order);
        return write_export(build_world(project, built, task), order, task);
    };
    return {order.path, write, order};
}

void Exporting::write(const Export& order) {
    start(job_of(order));
}

void Exporting::texture_map() {
    const Maze& selected = *context_.document.selected_maze();
    bool blocks = false;
    bool as_traced = false;
    auto* const form = new SettingsForm;
    form->add(settings_of(texture_));
    form->findChild<QDoubleSpinBox*>("pixels-per-metre")->setSpecialValueText(tr("Auto"));
    if (selected.block_layout()) {
        form->add({{"blocks", phrase("One pixel a block"), SwitchField{&blocks}, "",
                    phrase("Walls as wide as corridors, and no scale")}});
    } else if (selected.tracing()) {
        form->add({{"trace", phrase("In the picture's frame"), SwitchField{&as_traced}, "",
                    phrase("The walls as found, to lay over the drawing in a paint program")}});
    }
    if (!ask_for_settings(&window_, tr("Texture map"), form)) {
        return;
    }
    write_maze(tr("Export the texture map"), {"png"},
               [blocks, as_traced, settings = texture_](const Maze& maze, const QString& path,
                                                        const auto&) -> Files {
                   if (as_traced) {
                       return {{path, png_of(trace_map(*maze.tracing()))}};
                   }
                   return {{path, png_of(blocks && maze.block_layout()
                                             ? block_map(*maze.block_layout())
                                             : wend::texture_map(maze, settings))}};
               });
}

void Exporting::print() {
    auto* const form = new SettingsForm;
    add_printing(*form, settings_of(print_), print_);
    form->findChild<QDoubleSpinBox*>("line")->setSpecialValueText(tr("To scale"));
    Series series;
    if (context_.document.selected_maze()->is_generated()) {
        form->add(settings_of(series));
    }
    bool with_json = false;
    form->add({{"with-json", phrase("With JSON"), SwitchField{&with_json}, "",
                phrase("Also write the features of each maze beside it")}});
    if (!ask_for_settings(&window_, tr("Printable page: PDF, SVG or PNG"), form)) {
        return;
    }

    write_maze(
        tr("Export a printable page"),
        series.count == 1 ? extensions_of(Target::plan) : QStringList{"pdf"},
        [series, with_json, print = print_](const Maze& maze, const QString& path,
                                            const std::stop_token& stop) {
            const std::vector<Maze> mazes = series_from(maze, series, stop);
            const QString format = extension_of(path);
            const auto page = format == "svg" ? print_svg : print_png;
            Files files{{path, format == "pdf" ? print_pdf(mazes, print) : page(maze, print)}};
            if (with_json) {
                files.push_back(
                    {path + ".json", features_json(project_around(mazes.front()), mazes)});
            }
            return files;
        });
}

void Exporting::model() {
    write_maze(tr("Export the maze as a model"), {"glb"},
               [project = context_.document.committed()](const Maze& maze, const QString& path,
                                                         const std::stop_token& stop) {
                   return Files{{path, model_glb(model_of(maze, project), stop)}};
               });
}

void Exporting::solid() {
    auto* const form = new SettingsForm;
    form->add(settings_of(solid_));
    if (ask_for_settings(&window_, tr("Solid for 3D printing"), form)) {
        write_maze(tr("Export the maze as a solid"), {"stl"},
                   [solid = solid_](const Maze& maze, const QString& path, const auto&) {
                       return Files{{path, maze_stl(maze, solid)}};
                   });
    }
}

void Exporting::drawing() {
    write_maze(tr("Export the maze as a drawing"), {"dxf"},
               [](const Maze& maze, const QString& path, const auto&) {
                   return Files{{path, maze_dxf(maze)}};
               });
}

}  // namespace wend
