#include "panels/land_panels.h"

#include <QLabel>
#include <QPushButton>
#include <algorithm>

#include "wend/base/random.h"
#include "wend/exports/heightmap.h"

#include "io/importing.h"

namespace wend {
namespace {

template <typename Act>
QPushButton* button(const QString& name, const QString& text, const QString& tip, const Act& act) {
    auto* const made = new QPushButton(text);
    made->setObjectName(name);
    made->setToolTip(tip);
    made->setMinimumWidth(40);
    QObject::connect(made, &QPushButton::clicked, made, act);
    return made;
}

QLabel* figures_label() {
    auto* const label = new QLabel;
    label->setObjectName("figures");
    label->setWordWrap(true);
    return label;
}

class LandscapePanel : public SettingsForm {
public:
    explicit LandscapePanel(EditorContext& context)
        : context_(context),
          draft_(context.document.project().landscape),
          weather_(context.document.project().weather) {
        add_heading(tr("Landscape"));
        add_row(row_of({preset_button(Landform::island, tr("Island")),
                        preset_button(Landform::valley, tr("Valley")),
                        preset_button(Landform::hills, tr("Hills")),
                        preset_button(Landform::flat, tr("Flat"))}));
        add_row(
            button("import", tr("Import a heightmap…"), tr("GeoTIFF, ESRI ASCII, PNG, EXR or .r16"),
                   [this] { import_heightmap(context_, window(), ask_for_heightmap(window())); }));
        if (draft_.imported) {
            add_row(figures_ = figures_label());
        }
        add(settings_of(draft_), [this](const Setting& setting, Gesture gesture) {
            apply(qstring_of(setting.label), draft_, gesture);
        });
        add_heading(tr("Weather"));
        add(settings_of(weather_), [this](const Setting& setting, Gesture gesture) {
            Project project = context_.document.project();
            project.weather = weather_;
            context_.document.edit(qstring_of(setting.label), std::move(project), gesture);
        });
        connect(&context.document, &Document::changed, this, &LandscapePanel::follow_document);

        show_figures();
    }

private:
    QPushButton* preset_button(Landform form, const QString& text) {
        const QString name = qstring_of(landform_names.at(static_cast<std::size_t>(form)));
        return button(name, text,
                      tr("Other land at each click. Mazes, mountains, springs and brushwork stay"),
                      [this, form, text] {
                          Landscape fresh = preset(form, fresh_seed(), draft_.relief.size);
                          fresh.relief.resolution =
                              std::max(fresh.relief.resolution, draft_.relief.resolution);
                          apply(text, std::move(fresh), 0);
                      });
    }

    void apply(const QString& label, Landscape landscape, Gesture gesture) {
        const Bounds before = context_.document.project().landscape.bounds();
        context_.document.edit(
            label, with_landscape(context_.document.project(), std::move(landscape)), gesture);
        if (context_.document.project().landscape.bounds() != before) {
            context_.frame(landscape_id);
        }
    }

    void follow_document() {
        weather_ = context_.document.project().weather;
        const Landscape old = std::exchange(draft_, context_.document.project().landscape);
        if (draft_.imported != old.imported) {
            show_figures();  // It reads every height.
        }
        refresh();
    }

    void show_figures() {
        if (figures_ && draft_.imported) {
            figures_->setText(qstring_of(summary_of(**draft_.imported)));
        }
    }

    EditorContext& context_;
    Landscape draft_;
    Weather weather_;
    QLabel* figures_ = nullptr;
};

/// For a pin or a road.
template <typename Object>
class ShapePanel : public SettingsForm {
public:
    ShapePanel(EditorContext& context, const QString& heading)
        : context_(context),
          draft_(*context.document.project().find<Object>(context.document.selection())) {
        add_heading(heading);
        if constexpr (is_road) {
            add_row(row_of({preset_button(RoadPreset::footpath, tr("Footpath")),
                            preset_button(RoadPreset::lane, tr("Lane")),
                            preset_button(RoadPreset::highway, tr("Highway"))}));
        }
        add(settings_of(draft_.shape), [this](const Setting& setting, Gesture gesture) {
            apply(qstring_of(setting.label), gesture);
        });
        if constexpr (is_road) {
            add_row(button("clear-waypoints", tr("Remove waypoints"),
                           tr("To remove one, drag it onto the next"), [this] {
                               draft_.shape.stops = {draft_.shape.stops.front(),
                                                     draft_.shape.stops.back()};
                               apply(tr("Remove waypoints"));
                           }));
        }
        if constexpr (std::is_same_v<Object, Marker>) {
            add_row(button("stand-here", tr("Stand here"), tr("Walk from this marker"), [this] {
                if (context_.builder.staged().world) {
                    context_.set(&ViewState::walker, context_.arrival());
                }
            }));
        }
        add_row(figures_);
        connect(&context.document, &Document::changed, this, [this] {
            if (const auto* const object =
                    context_.document.project().template find<Object>(draft_.id)) {
                draft_ = *object;
                refresh();
            }
        });
        connect(&context.builder, &Builder::built, this, &ShapePanel::show_figures);
        show_figures();
    }

private:
    static constexpr bool is_road = std::is_same_v<Object, Road>;

    QPushButton* preset_button(RoadPreset preset, const QString& text) {
        const QString name = qstring_of(road_preset_names.at(static_cast<std::size_t>(preset)));
        return button(name, text, tr("Sets the width, the limits and the costs"),
                      [this, preset, text] {
                          draft_.shape = road_of(preset, draft_.shape.stops);
                          apply(text);
                      });
    }

    void apply(const QString& label, Gesture gesture = 0) {
        if constexpr (!is_road) {
            const Bounds map = context_.document.project().landscape.bounds();
            draft_.shape.at = glm::clamp(draft_.shape.at, map.low, map.high);
        }
        context_.document.edit(label, draft_, gesture);
        refresh();
    }

    void show_figures() {
        const auto world = context_.builder.staged().world;
        if (!world) {
            return;
        }
        if (const auto stream = std::ranges::find(world->streams, draft_.id, &Stream::spring);
            stream != world->streams.end()) {
            figures_->setText(qstring_of(summary_of(*stream)));
        } else if (const BuiltRoad* const road = world->find_road(draft_.id)) {
            figures_->setText(in_panel_words(road->laid->refusal ? road->laid->refusal->reason
                                                                 : summary_of(*road)));
        }
    }

    EditorContext& context_;
    Object draft_;
    QLabel* figures_ = figures_label();
};

class BrushPanel : public SettingsForm {
public:
    explicit BrushPanel(EditorContext& context) : draft_(context.view_state().brush) {
        add_heading(tr("Brush"));
        add(settings_of(draft_),
            [this, &context](const Setting&, Gesture) { context.set(&ViewState::brush, draft_); });
        const auto clearing = [&context](const char* name, const QString& text,
                                         Shared<std::vector<Dab>> Landscape::* dabs) {
            return button(name, text, tr("Takes away every such stroke"), [&context, text, dabs] {
                Project project = context.document.project();
                project.landscape.*dabs = {};
                context.document.edit(text, std::move(project));
            });
        };
        add_row(clearing("clear-sculpting", tr("Remove all sculpting"), &Landscape::sculpting));
        add_row(clearing("clear-planting", tr("Remove all forest painting"), &Landscape::planting));
    }

private:
    Brush draft_;
};

}  // namespace

QString in_panel_words(const std::string& message) {
    QString words = qstring_of(message);
    Road::Shape any_road;
    for (const Setting& setting : settings_of(any_road)) {
        words.replace("--" + qstring_of(setting.key) + ' ',
                      QLocale().quoteString(qstring_of(setting.label)) + ' ');
    }
    return words;
}

SettingsForm* new_landscape_panel(EditorContext& context) {
    return new LandscapePanel(context);
}

SettingsForm* new_shape_panel(EditorContext& context) {
    const Project& project = context.document.project();
    const ObjectId id = context.document.selection();
    if (project.find<Mountain>(id)) {
        return new ShapePanel<Mountain>(context, QObject::tr("Mountain"));
    }
    if (project.find<Road>(id)) {
        return new ShapePanel<Road>(context, QObject::tr("Road"));
    }
    if (project.find<Waves>(id)) {
        return new ShapePanel<Waves>(context, QObject::tr("Waves"));
    }
    if (project.find<Marker>(id)) {
        return new ShapePanel<Marker>(context, QObject::tr("Marker"));
    }
    return new ShapePanel<Spring>(context, QObject::tr("Spring"));
}

SettingsForm* new_brush_panel(EditorContext& context) {
    return new BrushPanel(context);
}

}  // namespace wend
