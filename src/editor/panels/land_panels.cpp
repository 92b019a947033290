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
    explicit LandscapePanel(Desk& desk)
        : desk_(desk),
          draft_(desk.document.project().landscape),
          weather_(desk.document.project().weather) {
        add_heading(tr("Landscape"));
        add_row(row_of({preset_button(Landform::island, tr("Island")),
                        preset_button(Landform::valley, tr("Valley")),
                        preset_button(Landform::hills, tr("Hills")),
                        preset_button(Landform::flat, tr("Flat"))}));
        add_row(button("import", tr("Import a heightmap…"),
                       tr("GeoTIFF, ESRI ASCII, PNG, EXR or .r16"),
                       [this] { import_heightmap(desk_, window(), ask_for_heightmap(window())); }));
        if (draft_.imported) {
            add_row(figures_ = figures_label());
        }
        add(settings_of(draft_), [this](const Setting& setting, Gesture gesture) {
            apply(qstring_of(setting.label), draft_, gesture);
        });
        add_heading(tr("Weather"));
        add(settings_of(weather_), [this](const Setting& setting, Gesture gesture) {
            Project project = desk_.document.project();
            project.weather = weather_;
            desk_.document.edit(qstring_of(setting.label), std::move(project), gesture);
        });
        connect(&desk.document, &Document::changed, this, &LandscapePanel::follow_document);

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
        const Bounds before = desk_.document.project().landscape.bounds();
        desk_.document.edit(label, with_landscape(desk_.document.project(), std::move(landscape)),
                            gesture);
        if (desk_.document.project().landscape.bounds() != before) {
            desk_.frame(landscape_id);
        }
    }

    void follow_document() {
        weather_ = desk_.document.project().weather;
        const Landscape old = std::exchange(draft_, desk_.document.project().landscape);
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

    Desk& desk_;
    Landscape draft_;
    Weather weather_;
    QLabel* figures_ = nullptr;
};

/// For a pin or a road.
template <typename Object>
class ShapePanel : public SettingsForm {
public:
    ShapePanel(Desk& desk, const QString& heading)
        : desk_(desk), draft_(*desk.document.project().find<Object>(desk.document.selection())) {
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
                if (desk_.builder.staged().world) {
                    desk_.set(&Outlook::walker, desk_.arrival());
                }
            }));
        }
        add_row(figures_);
        connect(&desk.document, &Document::changed, this, [this] {
            if (const auto* const object =
                    desk_.document.project().template find<Object>(draft_.id)) {
                draft_ = *object;
                refresh();
            }
        });
        connect(&desk.builder, &Builder::built, this, &ShapePanel::show_figures);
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
            const Bounds map = desk_.document.project().landscape.bounds();
            draft_.shape.at = glm::clamp(draft_.shape.at, map.low, map.high);
        }
        desk_.document.edit(label, draft_, gesture);
        refresh();
    }

    void show_figures() {
        const auto world = desk_.builder.staged().world;
        if (!world) {
            return;
        }
        if (const auto stream = std::ranges::find(world->streams, draft_.id, &Stream::spring);
            stream != world->streams.end()) {
            figures_->setText(qstring_of(summary_of(*stream)));
        } else if (const Thoroughfare* const road = world->find_road(draft_.id)) {
            figures_->setText(in_panel_words(road->laid->refusal ? road->laid->refusal->reason
                                                                 : summary_of(*road)));
        }
    }

    Desk& desk_;
    Object draft_;
    QLabel* figures_ = figures_label();
};

class BrushPanel : public SettingsForm {
public:
    explicit BrushPanel(Desk& desk) : draft_(desk.outlook().brush) {
        add_heading(tr("Brush"));
        add(settings_of(draft_),
            [this, &desk](const Setting&, Gesture) { desk.set(&Outlook::brush, draft_); });
        const auto clearing = [&desk](const char* name, const QString& text,
                                      Shared<std::vector<Dab>> Landscape::* dabs) {
            return button(name, text, tr("Takes away every such stroke"), [&desk, text, dabs] {
                Project project = desk.document.project();
                project.landscape.*dabs = {};
                desk.document.edit(text, std::move(project));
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

SettingsForm* new_landscape_panel(Desk& desk) {
    return new LandscapePanel(desk);
}

SettingsForm* new_shape_panel(Desk& desk) {
    const Project& project = desk.document.project();
    const ObjectId id = desk.document.selection();
    if (project.find<Mountain>(id)) {
        return new ShapePanel<Mountain>(desk, QObject::tr("Mountain"));
    }
    if (project.find<Road>(id)) {
        return new ShapePanel<Road>(desk, QObject::tr("Road"));
    }
    if (project.find<Waves>(id)) {
        return new ShapePanel<Waves>(desk, QObject::tr("Waves"));
    }
    if (project.find<Marker>(id)) {
        return new ShapePanel<Marker>(desk, QObject::tr("Marker"));
    }
    return new ShapePanel<Spring>(desk, QObject::tr("Spring"));
}

SettingsForm* new_brush_panel(Desk& desk) {
    return new BrushPanel(desk);
}

}  // namespace wend
