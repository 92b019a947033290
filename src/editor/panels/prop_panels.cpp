#include "panels/prop_panels.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "io/models.h"
#include "panels/tags_editor.h"
#include "panels/thumbnails.h"

namespace wend {
namespace {

/// Offers the built-in models, and the artist's own that the project holds.
class ModelChooser : public QComboBox {
public:
    explicit ModelChooser(const std::function<void(const PropSource&)>& choose) {
        setObjectName("model");
        setAccessibleName(QObject::tr("Model"));
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        connect(this, &QComboBox::activated, this,
                [this, choose](int index) { choose(PropSource(sources_.at(index))); });
    }

    void show_choice(const Project& project, const PropSource& chosen) {
        std::vector<PropSource> sources(builtin_prop_names.size());
        for (std::size_t i = 0; i < sources.size(); ++i) {
            sources[i] = static_cast<BuiltinProp>(i);
        }
        std::ranges::copy(imported_models_of(project), std::back_inserter(sources));
        if (std::exchange(sources_, sources) != sources) {
            clear();
            for (const PropSource& source : sources_) {
                const std::string name = name_of(source);
                addItem(std::holds_alternative<BuiltinProp>(source) ? label_of_choice(name)
                                                                    : qstring_of(name));
            }
        }
        setCurrentIndex(static_cast<int>(std::ranges::find(sources_, chosen) - sources_.begin()));
    }

private:
    std::vector<PropSource> sources_;
};

/// Returns the maze or the road that the selection is, or belongs to. With none it returns
/// `landscape_id`, which stands for all of them.
ObjectId host_for(const Document& document, PropRule::Place on) {
    const Project& project = document.project();
    ObjectId id = document.selection();
    if (const Prop* const prop = project.find<Prop>(id)) {
        const ObjectId attached = prop->anchors.empty() ? landscape_id : prop->anchors.front().maze;
        id = prop->rule ? prop->rule->host : attached;
    }
    const bool suits = on == PropRule::Place::road ? project.find<Road>(id) != nullptr
                                                   : project.find(id) != nullptr;
    return suits ? id : landscape_id;
}

class PalettePanel : public SettingsForm {
public:
    explicit PalettePanel(EditorContext& context) : context_(context) {
        const auto choose = [&context](const PropSource& source) {
            context.set(&ViewState::prop, Prop{.model = source});
        };
        add_heading(tr("Props"));
        auto* const thumbnails = new Thumbnails(
            "prop", builtin_prop_names,
            [choose](std::size_t chosen) { choose(static_cast<BuiltinProp>(chosen)); });
        add_row(thumbnails);
        auto* const chooser = new ModelChooser(choose);
        add_row(
            row_of({chooser, new_button("add-model", tr("Your own…"),
                                        tr("A .glb or a .gltf. Or drop one on the window"), [this] {
                                            add_model(context_, ask_for_model(window()),
                                                      context_.in_view.centre());
                                        })}));
        add_heading(tr("Click in a view, or add a rule"));
        add_row(rule_buttons());

        const auto follow = [thumbnails, chooser, &context] {
            thumbnails->mark(name_of(context.view_state().prop.model));
            chooser->show_choice(context.document.project(), context.view_state().prop.model);
        };
        connect(&context, &EditorContext::view_state_changed, this, follow);
        follow();
    }

private:
    QWidget* rule_buttons() {
        auto* const holder = new QWidget;
        auto* const grid = new QGridLayout(holder);
        grid->setContentsMargins({});
        for (int i = 0; i < std::ssize(PropRule::place_names); ++i) {
            const std::string_view name = PropRule::place_names.at(i);
            grid->addWidget(
                new_button("on-" + qstring_of(name), label_of_choice(name),
                           tr("Adds a rule for the selected maze or road, or else for all"),
                           [this, i] { add_rule(static_cast<PropRule::Place>(i)); }),
                i / 3, i % 3);
        }
        return holder;
    }

    void add_rule(PropRule::Place on) {
        Prop prop = context_.view_state().prop;
        prop.rule = {.on = on, .host = host_for(context_.document, on)};
        context_.document.edit(tr("Add a rule"),
                               with_added(context_.document.project(), std::move(prop)));
    }

    EditorContext& context_;
};

class PropPanel : public SettingsForm {
public:
    explicit PropPanel(EditorContext& context)
        : context_(context),
          draft_(*context.document.project().find<Prop>(context.document.selection())) {
        add_heading(draft_.rule ? tr("Rule for props") : tr("Prop"));
        add_row(tr("Model"), chooser_);
        if (draft_.rule) {
            add_host_row();
        }
        add(settings_of(draft_), [this](const Setting& setting, Gesture gesture) {
            if (setting.key == "on") {
                draft_.rule->host = host_for(context_.document, draft_.rule->on);
                draft_.rule->omitted.clear();
            }
            apply(qstring_of(setting.label), gesture);
        });
        add_text_row();
        add_row(tr("Tags"), tags_);
        if (draft_.rule) {
            add_row(restore_ =
                        new_button("restore-props", tr("Put back those taken away"),
                                   tr("Those that were moved stay where they are too"), [this] {
                                       draft_.rule->omitted.clear();
                                       apply(tr("Put back props"));
                                   }));
        }
        add_row(figures_);

        connect(&context.document, &Document::changed, this, &PropPanel::follow_document);
        connect(&context.document, &Document::adopted, this, &PropPanel::follow_document);
        connect(&context.builder, &Builder::built, this, &PropPanel::show_figures);
        follow_document();
    }

private:
    void add_host_row() {
        hosts_ = new QComboBox;
        hosts_->setObjectName("host");
        hosts_->setAccessibleName(tr("Of"));
        hosts_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(hosts_, &QComboBox::activated, this, [this] {
            draft_.rule->host = hosts_->currentData().toInt();
            apply(tr("Rule for props"));
        });
        add_row(tr("Of"), hosts_);
    }

    void add_text_row() {
        text_->setObjectName("text");
        text_->setAccessibleName(tr("Words"));
        text_->setPlaceholderText(tr("The maze's name"));
        text_->setMaxLength(Prop::most_text / 3);
        connect(text_, &QLineEdit::textEdited, this, [this, gesture = new_gesture()] {
            draft_.text = text_->text().toStdString();
            apply(tr("Words"), gesture);
        });
        add_row(tr("Words"), text_);
    }

    void apply(const QString& label, Gesture gesture = 0) {
        const Bounds map = context_.document.project().landscape.bounds();
        draft_.shape.at = glm::clamp(draft_.shape.at, map.low, map.high);
        context_.document.edit(label, draft_, gesture);
    }

    void follow_document() {
        const Project& project = context_.document.project();
        const Prop* const prop = project.find<Prop>(draft_.id);
        if (prop == nullptr || prop->rule.has_value() != draft_.rule.has_value()) {
            return;
        }
        draft_ = *prop;
        chooser_->show_choice(project, draft_.model);
        tags_->show_tags(draft_.tags);
        text_->setEnabled(draft_.is(BuiltinProp::signpost));
        if (text_->text() != qstring_of(draft_.text)) {
            text_->setText(qstring_of(draft_.text));
        }
        if (draft_.rule) {
            show_hosts(project);
            restore_->setEnabled(!draft_.rule->omitted.empty());
            findChild<QWidget*>("every")->setEnabled(draft_.rule->on >= PropRule::Place::route);
        }
        refresh();
        show_figures();
    }

    void show_hosts(const Project& project) {
        const bool is_of_roads = draft_.rule->on == PropRule::Place::road;
        hosts_->clear();
        hosts_->addItem(is_of_roads ? tr("Every road") : tr("Every maze"), landscape_id);
        project.for_each_object([&]<typename Object>(const Object& object) {
            if (is_of_roads ? std::is_same_v<Object, Road> : std::is_same_v<Object, Maze>) {
                hosts_->addItem(qstring_of(object.name), object.id);
            }
        });
        hosts_->setCurrentIndex(hosts_->findData(draft_.rule->host));
    }

    void show_figures() {
        const auto world = context_.builder.staged().world;
        if (!world) {
            return;
        }
        const auto first =
            std::ranges::find(world->props->all(), draft_.id,
                              [](const PlacedProp& placed) { return placed.handle.prop; });
        // While no height is set, the box holds the prop's natural height as a place to start from.
        if (first != world->props->all().end() && !draft_.shape.height) {
            auto* const height = findChild<QWidget*>("height")->findChild<QDoubleSpinBox*>();
            const QSignalBlocker quiet(height);
            height->setValue(world->props->height_of(*first));
        }
        const Maze* const maze =
            draft_.anchors.empty() ? nullptr : world->project.find(draft_.anchors.front().maze);
        const QString followed = maze ? tr("Follows %1").arg(qstring_of(maze->name)) : QString();
        const QString advice = first == world->props->all().end()
                                   ? QString()
                                   : tr("Drag one to move it, or click it and press Delete.");
        figures_->setText(draft_.rule ? qstring_of(summary_of(*world, draft_)) + ". " + advice
                                      : followed);
    }

    EditorContext& context_;
    Prop draft_;
    ModelChooser* chooser_ = new ModelChooser([this](const PropSource& source) {
        draft_.model = source;
        apply(tr("Model"));
    });
    TagsEditor* tags_ = new TagsEditor(context_, [this](Tags tags) {
        draft_.tags = std::move(tags);
        apply(tr("Tags"));
    });
    QLineEdit* text_ = new QLineEdit;
    QLabel* figures_ = new_paragraph("figures");
    QComboBox* hosts_ = nullptr;
    QWidget* restore_ = nullptr;
};

}  // namespace

SettingsForm* new_prop_palette(EditorContext& context) {
    return new PalettePanel(context);
}

SettingsForm* new_prop_panel(EditorContext& context) {
    return new PropPanel(context);
}

}  // namespace wend
