// The inspector for a traced drawing.

#include <QDir>
#include <QFileInfo>
#include <QPointer>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include "wend/files/pictures.h"
#include "wend/files/sketch_sources.h"
#include "wend/project/maze_edits.h"

#include "app/dialogs.h"
#include "panels/corner_dialog.h"
#include "panels/maze_panel.h"
#include "panels/reading_chooser.h"

namespace wend {
namespace {

constexpr QSize thumbnail_size(124, 76);

QImage thumbnail_of(const QImage& image) {
    const bool enlarging = image.width() < 2 * thumbnail_size.width();
    return image.scaled(2 * thumbnail_size, Qt::KeepAspectRatio,
                        enlarging ? Qt::FastTransformation : Qt::SmoothTransformation);
}

class SketchPanel : public MazePanel {
public:
    explicit SketchPanel(EditorContext& context) : MazePanel(context) {
        add_heading(tr("Tracing"));
        add_stage_buttons();
        add(recipe_settings_of(draft()), [this](const Setting& setting, Gesture gesture) {
            retrace(qstring_of(setting.label), [recipe = recipe()] { return recipe; }, gesture);
            compute_stages();
        });
        complaint_->setStyleSheet("background: #a93226; color: white; padding: 4px");
        complaint_->hide();
        add_row(complaint_);
        add({{"width", phrase("Width"), NumberField{&width_, 1, max_standing_maze}, "m",
              phrase("From west to east; it sets the corridors' width")}},
            [this](const Setting&, Gesture gesture) {
                const auto resize = [width = width_](Maze maze, const auto&) {
                    return with_width(std::move(maze), width);
                };
                this->context().slow_edits.submit(
                    {tr("Width"), changing(draft().id, resize), gesture});
            });

        add_picture_buttons();
        add_row(readings_);
        connect(readings_, &ReadingChooser::chosen, this, [this](Extraction extraction, Ink ink) {
            SketchRecipe other = recipe();
            other.extraction = extraction;
            other.ink = ink;
            other.threshold.reset();
            other.fill.reset();
            retrace(tr("Reading"), [other] { return other; }, 0);
        });
        connect(&job_, &BackgroundJob::ended, this, [this] { compute_stages(); });
        add_common_rows();
    }

private:
    [[nodiscard]] SketchRecipe& recipe() { return draft().tracing()->recipe; }

    void add_picture_buttons() {
        auto* const straighten = new QPushButton(tr("Corners…"));
        straighten->setObjectName("corners");
        straighten->setToolTip(tr("Correct the perspective by four handles"));
        connect(straighten, &QPushButton::clicked, this, [this] {
            if (const auto chosen = ask_for_corners(this, recipe())) {
                retrace(tr("Corners"), [chosen] { return *chosen; }, 0);
            }
        });
        reload_->setObjectName("reload");
        connect(reload_, &QPushButton::clicked, this, [this] { reload(); });
        add_row(row_of({straighten, reload_}));

        auto* const another = new QPushButton(tr("Use another picture…"));
        connect(another, &QPushButton::clicked, this, [this] {
            if (const QString path = ask_for_picture(this); !path.isEmpty()) {
                take_picture(tr("Change the picture"), {}, path);
            }
        });
        add_row({}, another, true);
    }

    /// On another machine, or once the file has moved, it asks where that is.
    void reload() {
        std::optional<QString> path = remembered_source(recipe());
        if (!path) {
            const QDir folder = QFileInfo(context().document.path()).dir();
            path = ask_for_picture(this, folder.filePath(QString::fromStdString(recipe().source)));
        }
        if (!path->isEmpty()) {
            take_picture(tr("Reload"), recipe(), *path);
        }
    }

    void take_picture(const QString& label, const SketchRecipe& settings, const QString& path) {
        const EditNotes notes = new_edit_notes();
        retrace(label, [=] { return with_picture_file(settings, path, *notes); }, 0, notes);
    }

    /// Pressing a button lays its stage under the walls on the plan.
    void add_stage_buttons() {
        const std::array names{tr("Picture"), tr("Grey"), tr("Black and white"),
                               tr("Holes filled")};
        for (std::size_t stage = 0; stage < buttons_.size(); ++stage) {
            auto* const button = buttons_.at(stage) = new QToolButton;
            button->setObjectName(QStringLiteral("stage-%1").arg(stage));
            button->setText(names.at(stage));
            button->setToolTip(tr("Show this stage on the plan, under the walls"));
            button->setCheckable(true);
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setIconSize(thumbnail_size);
            connect(button, &QToolButton::clicked, this, [this, button] {
                for (QToolButton* const other : buttons_) {
                    other->setChecked(other == button && other->isChecked());
                }
                show_underlay();
            });
        }
        add_row(row_of({buttons_[0], buttons_[1]}));
        add_row(row_of({buttons_[2], buttons_[3]}));
        buttons_.front()->setChecked(true);

        auto* const blend = new QSlider(Qt::Horizontal);
        blend->setObjectName("before-and-after");
        blend->setAccessibleName(tr("Before and after"));
        blend->setRange(0, 100);
        blend->setValue(qRound(100.0F * context().view_state().trace_opacity));
        connect(blend, &QSlider::valueChanged, this, [this](int percent) {
            context().set(&ViewState::trace_opacity, static_cast<float>(percent) / 100.0F);
        });
        add_row(row_of({new QLabel(tr("Before")), blend, new QLabel(tr("After"))}));
    }

    void show_underlay() {
        const std::span buttons = buttons_;
        const auto pressed = std::ranges::find_if(buttons, &QToolButton::isChecked);
        context().set(&ViewState::underlay,
                      pressed == buttons.end() ? QImage() : stages_.at(pressed - buttons.begin()));
    }

    /// The stages follow the slider even where no maze can be found in them.
    void compute_stages() {
        if (job_.is_running() || computed_for_ == recipe()) {
            return;
        }
        // The first two stages depend on the picture and its reading alone.
        const bool is_same_reading = computed_for_ && computed_for_->drawing == recipe().drawing &&
                                     computed_for_->extraction == recipe().extraction &&
                                     computed_for_->ink == recipe().ink;
        const std::size_t first = is_same_reading ? 2 : 0;
        computed_for_ = recipe();
        job_.start([this, first, recipe = recipe()](const std::stop_token&) {
            const Stages stages =
                threshold_and_fill(recipe.reading(), recipe.threshold, recipe.fill);
            std::array images{image_of(recipe.drawing.picture()), image_of(*recipe.reading().grey),
                              image_of(stages.black_and_white), image_of(stages.holes_filled)};
            std::array<QImage, 4> thumbnails;
            for (std::size_t stage = first; stage < images.size(); ++stage) {
                images.at(stage) = images.at(stage).copy();
                thumbnails.at(stage) = thumbnail_of(images.at(stage));
            }
            return [this, first, images, thumbnails, threshold = stages.threshold,
                    fill = stages.fill] {
                for (std::size_t stage = first; stage < images.size(); ++stage) {
                    stages_.at(stage) = images.at(stage);
                    buttons_.at(stage)->setIcon(QPixmap::fromImage(thumbnails.at(stage)));
                }
                show_automatic("threshold", threshold);
                show_automatic("fill", fill);
                show_underlay();
            };
        });
    }

    /// A setting that finds no maze is no reason for a dialog in the middle of a drag.
    void retrace(const QString& label, std::function<SketchRecipe()> make_recipe, Gesture gesture,
                 EditNotes notes = {}) {
        const auto change = [make_recipe = std::move(make_recipe)](Maze maze,
                                                                   const std::stop_token&) {
            return retraced(std::move(maze), make_recipe());
        };
        const auto complain = [label = QPointer(complaint_)](const QString& text) {
            if (label) {
                label->setText(text);
                label->setVisible(!text.isEmpty());
            }
        };
        context().slow_edits.submit(
            {label, changing(draft().id, change), gesture, [complain] { complain({}); },
             [complain](const Failure& failure) { complain(failure.what()); }, std::move(notes)});
    }

    void follow_draft() override {
        width_ = bounds_of(draft()).size().x;
        reload_->setEnabled(!recipe().source.empty());
        reload_->setToolTip(
            tr("Read %1 again, keeping your edits").arg(QString::fromStdString(recipe().source)));
        compute_stages();
        readings_->follow(recipe());
    }

    std::array<QToolButton*, 4> buttons_{};
    std::array<QImage, 4> stages_;
    std::optional<SketchRecipe> computed_for_;
    QLabel* complaint_ = new_paragraph("complaint");
    QPushButton* reload_ = new QPushButton(tr("Reload"));
    ReadingChooser* readings_ = new ReadingChooser;
    float width_ = 0.0F;
    BackgroundJob job_;
};

}  // namespace

MazePanel* new_sketch_panel(EditorContext& context) {
    return new SketchPanel(context);
}

}  // namespace wend
