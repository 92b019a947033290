#include "panels/shape_panel.h"

#include <QLocale>
#include <algorithm>
#include <array>

#include "wend/scene/viewpoints.h"

#include "panels/tags_editor.h"
#include "panels/thumbnails.h"

namespace wend {
namespace {

template <typename Object>
class ShapePanel : public SettingsForm {
public:
    explicit ShapePanel(EditorContext& context)
        : context_(context),
          draft_(*context.document.project().find<Object>(context.document.selection())) {
        add_heading(qstring_of(translated(ObjectKind<Object>::label)));
        if constexpr (is_road) {
            add_preset_row();
        }
        add(settings_of(draft_.shape), [this](const Setting& setting, Gesture gesture) {
            apply(qstring_of(setting.label), gesture);
        });
        if constexpr (is_road) {
            add_row(new_button("clear-waypoints", tr("Remove waypoints"),
                               tr("To remove one, drag it onto the next"), [this] {
                                   draft_.shape.stops = {draft_.shape.stops.front(),
                                                         draft_.shape.stops.back()};
                                   apply(tr("Remove waypoints"));
                               }));
        }
        if constexpr (std::is_same_v<Object, Marker>) {
            add_marker_rows();
        }
        if constexpr (Tagged<Object>) {
            tags_ = new TagsEditor(context, [this](Tags tags) {
                draft_.tags = std::move(tags);
                apply(tr("Tags"));
            });
            tags_->show_tags(draft_.tags);
            add_row(tr("Tags"), tags_);
        }
        add_row(figures_);
        add_row(attachments_);
        const auto follow_document = [this] {
            if (const auto* const object =
                    context_.document.project().template find<Object>(draft_.id)) {
                draft_ = *object;
                if constexpr (Tagged<Object>) {
                    tags_->show_tags(draft_.tags);
                }
                refresh();
            }
        };
        connect(&context.document, &Document::changed, this, follow_document);
        connect(&context.document, &Document::adopted, this, follow_document);
        connect(&context.builder, &Builder::built, this, &ShapePanel::show_figures);
        show_figures();
    }

private:
    static constexpr bool is_road = std::is_same_v<Object, Road>;

    void add_preset_row() {
        auto* const presets = new Thumbnails("road", road_preset_names, [this](std::size_t chosen) {
            draft_.shape = road_of(static_cast<RoadPreset>(chosen), draft_.shape.stops);
            apply(label_of_choice(road_preset_names.at(chosen)));
        });
        presets->setToolTip(tr("Sets the width, the limits and the costs"));
        add_row(presets);
        const auto follow = [this, presets] {
            const auto* const road = context_.document.project().template find<Road>(draft_.id);
            presets->mark("");
            for (std::size_t i = 0; road != nullptr && i < road_preset_names.size(); ++i) {
                if (road->shape == road_of(static_cast<RoadPreset>(i), road->shape.stops)) {
                    presets->mark(road_preset_names.at(i));
                }
            }
        };
        connect(&context_.document, &Document::changed, this, follow);
        follow();
    }

    void add_marker_rows() {
        add_row(new_button("stand-here", tr("Stand here"), tr("Walk from this marker"), [this] {
            if (context_.builder.staged().world) {
                context_.reveal(Panes::scene);
                context_.set(&ViewState::camera, nullptr);
                context_.set(&ViewState::walker, context_.arrival());
            }
        }));
        add_row(new_button(
            "look-through", tr("Look through it"),
            tr("Show what its camera sees, until you move the view"), [this] {
                context_.reveal(Panes::scene);
                context_.set(&ViewState::camera, [id = draft_.id](const World& world) {
                    const auto* const marker = world.project.find<Marker>(id);
                    return marker ? std::optional(camera_of(world, *marker)) : std::nullopt;
                });
            }));
    }

    void apply(const QString& label, Gesture gesture = 0) {
        if constexpr (!is_road) {
            const Bounds map = context_.document.project().landscape.bounds();
            draft_.shape.at = glm::clamp(draft_.shape.at, map.low, map.high);
        }
        context_.document.edit(label, draft_, gesture);
        refresh();
    }

    void show_attachments() {
        if constexpr (Attachable<Object>) {
            const std::array places{tr("%1"),
                                    tr("%1"),
                                    tr("a side of %1"),
                                    tr("the start of %1"),
                                    tr("the goal of %1"),
                                    tr("the way into %1"),
                                    tr("the way out of %1"),
                                    tr("an entrance of %1")};
            static_assert(std::tuple_size_v<decltype(places)> == Anchor::place_keys.size());
            QStringList held;
            for (const Anchor& anchor : draft_.anchors) {
                if (const Maze* const maze = context_.document.project().find(anchor.maze)) {
                    held << places.at(static_cast<std::size_t>(anchor.place))
                                .arg(qstring_of(maze->name));
                }
            }
            attachments_->setText(held.isEmpty()
                                      ? QString()
                                      : tr("Follows %1").arg(QLocale().createSeparatedList(held)));
        }
    }

    void show_figures() {
        show_attachments();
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
    QLabel* figures_ = new_paragraph("figures");
    QLabel* attachments_ = new_paragraph("attachments");
    TagsEditor* tags_ = nullptr;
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

SettingsForm* new_shape_panel(EditorContext& context) {
    SettingsForm* panel = nullptr;
    context.document.project().with_object(
        context.document.selection(), [&]<typename Object>(const Object&) {
            if constexpr (!std::is_same_v<Object, Maze> && !std::is_same_v<Object, Prop>) {
                panel = new ShapePanel<Object>(context);
            }
        });
    return panel;
}

}  // namespace wend
