#include "panels/landscape_panel.h"

#include <QLabel>
#include <algorithm>

#include "wend/base/random.h"
#include "wend/exports/heightmap.h"
#include "wend/project/resizing.h"

#include "io/importing.h"
#include "io/theming.h"
#include "panels/texture_slot.h"
#include "panels/thumbnails.h"

namespace wend {
namespace {

class LandscapePanel : public SettingsForm {
public:
    explicit LandscapePanel(EditorContext& context)
        : context_(context),
          draft_(context.document.project().landscape),
          weather_(context.document.project().weather) {
        add_heading(tr("Theme"));
        add_row(new_theme_thumbnails(context));
        add_heading(tr("Weather"));
        add(settings_of(weather_), [this](const Setting& setting, Gesture gesture) {
            Project project = context_.document.project();
            project.weather = weather_;
            context_.document.edit(qstring_of(setting.label), std::move(project), gesture);
        });
        add_heading(tr("Landscape"));
        landforms_->setToolTip(
            tr("Other land at each click. Mazes, mountains, springs and brushwork stay"));
        add_row(landforms_);
        add_row(new_button(
            "import", tr("Import a heightmap…"),
            tr("An elevation file, a picture in shades of grey, or a zipped download"),
            [this] { import_heightmap(context_, window(), ask_for_heightmap(window())); }));
        if (draft_.imported) {
            add_row(figures_ = new_paragraph("figures"));
        }
        add(settings_of(draft_), [this](const Setting& setting, Gesture gesture) {
            apply(qstring_of(setting.label), draft_, gesture);
        });
        add_texture_rows();
        connect(&context.document, &Document::changed, this, &LandscapePanel::follow_document);
        follow_document();
        show_figures();
    }

private:
    void use_preset(std::size_t form) {
        Landscape fresh = preset(static_cast<Landform>(form), fresh_seed(), draft_.relief.size);
        fresh.relief.resolution = std::max(fresh.relief.resolution, draft_.relief.resolution);
        apply(label_of_choice(landform_names.at(form)), std::move(fresh), 0);
    }

    [[nodiscard]] MaterialId layer_material() const {
        return builtin_materials()->ground.layers.at(static_cast<std::size_t>(layer_)).material;
    }

    void add_texture_rows() {
        add_heading(tr("Your own textures"));
        add({{"texture-layer", phrase("Layer"), ChoiceField{&layer_, ground_role_names}, "",
              phrase("The layer of the ground that the settings below are of")}},
            [this](const Setting&, Gesture) { follow_document(); });
        texture_ = new TextureSlot(context_, "ground-texture", [this] {
            return TextureTarget{.kind = TextureTarget::Kind::material,
                                 .material = layer_material()};
        });
        add_row(tr("Texture"), texture_);
        Settings settings = settings_of(finish_);
        settings.front().key = "texture-size";
        add(settings, [this](const Setting& setting, Gesture gesture) {
            Project project = context_.document.project();
            project.finishes[layer_material()] = finish_;
            context_.document.edit(qstring_of(setting.label), std::move(project), gesture);
        });
    }

    void apply(const QString& label, Landscape landscape, Gesture gesture) {
        context_.document.edit(
            label, with_landscape(context_.document.project(), std::move(landscape)), gesture);
    }

    void follow_document() {
        weather_ = context_.document.project().weather;
        const Finishes& finishes = context_.document.project().finishes;
        finish_ = finishes.contains(layer_material()) ? finishes.at(layer_material()) : Finish{};
        texture_->show_finish(finish_);
        const Landscape old = std::exchange(draft_, context_.document.project().landscape);
        landforms_->mark(
            draft_.imported ? "" : landform_names.at(static_cast<std::size_t>(draft_.relief.form)));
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
    GroundRole layer_ = GroundRole::grass;
    Finish finish_;
    TextureSlot* texture_ = nullptr;
    Thumbnails* landforms_ =
        new Thumbnails("landform", landform_names, [this](std::size_t form) { use_preset(form); });
    QLabel* figures_ = nullptr;
};

}  // namespace

SettingsForm* new_landscape_panel(EditorContext& context) {
    return new LandscapePanel(context);
}

}  // namespace wend
