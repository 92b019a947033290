// The inspector for grid, circular and freestyle mazes.

#include <QCheckBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

#include "wend/base/random.h"
#include "wend/files/lettering.h"
#include "wend/files/pictures.h"
#include "wend/project/maze_edits.h"

#include "app/dialogs.h"
#include "panels/maze_panel.h"
#include "panels/thumbnails.h"

namespace wend {
namespace {

class GeneratorPanel : public MazePanel {
public:
    explicit GeneratorPanel(EditorContext& context) : MazePanel(context) {
        add_heading(tr("Layout"));
        auto* const generate = new QPushButton(tr("Maze"));
        generate->setObjectName("maze");
        generate->setToolTip(tr("Regenerate it: draw a new layout from these settings (Ctrl+M)"));
        generate->setShortcut(tr("Ctrl+M"));
        generate->setMinimumHeight(32);
        generate->setDefault(true);
        auto* const watch = new QPushButton(tr("Watch"));
        watch->setObjectName("watch");
        watch->setToolTip(tr("Draw a new layout, and show it growing step by step"));
        watch->setMinimumHeight(32);
        watch->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(generate, &QPushButton::clicked, this, [this] { lay_out(false); });
        connect(watch, &QPushButton::clicked, this, [this] { lay_out(true); });
        add_row(row_of({generate, watch}));
        add_row(reminder_);
        connect(&context.document.history(), &QUndoStack::indexChanged, this,
                &GeneratorPanel::remind);
        remind();
        add_recipe_rows();
        keep_seed_->setObjectName("keep-seed");
        keep_seed_->setToolTip(tr("Otherwise each click on Maze draws a new seed"));
        add_row({}, keep_seed_, true);
        if (mask_of(draft())) {
            add_shape_row();
        }
        release_->setObjectName("release");
        release_->setToolTip(tr("Maze keeps these. Click to let them go"));
        connect(release_, &QPushButton::clicked, this, [this] {
            Maze freed = maze();
            freed.keep = {};
            this->context().document.edit(tr("Release"), freed);
        });

        add_row(release_);
        add_common_rows();
    }

private:
    void add_recipe_rows() {
        const auto change = [this](const Setting& setting, Gesture gesture) {
            keep_seed_->setChecked(keep_seed_->isChecked() || setting.key == "seed");
            Document& document = context().document;
            context().ahead_after.try_emplace(draft().id, document.history().index());
            document.edit(qstring_of(setting.label), with_recipe_of(maze(), draft()), gesture);
        };
        for (const Setting& setting : recipe_settings_of(draft())) {
            if (setting.key != "algorithm") {
                add({setting}, change);
                continue;
            }
            algorithm_ = std::get<ChoiceField>(setting.field).value;
            algorithms_ = new Thumbnails("algorithm", algorithm_names,
                                         [this, change, setting](std::size_t chosen) {
                                             *algorithm_ = static_cast<std::uint8_t>(chosen);
                                             change(setting, 0);
                                         });
            algorithms_->setToolTip(qstring_of(setting.help));
            add_row(algorithms_);
        }
    }

    /// `maze` with the settings for its next layout that `source` has.
    static Maze with_recipe_of(Maze maze, Maze source) {
        const Settings to = recipe_settings_of(maze);
        const Settings from = recipe_settings_of(source);
        for (std::size_t i = 0; i < to.size(); ++i) {
            assign(to[i], text_of(from[i]));
        }
        return maze;
    }

    void remind() { reminder_->setVisible(context().ahead_after.contains(draft().id)); }

    void add_shape_row() {
        auto* const menu = new QMenu(this);
        menu->addAction(tr("Rectangle"), this, [this] { reshape([] { return Mask(); }); });
        menu->addAction(tr("Paint on the plan"), this,
                        [this] { context().set(&ViewState::tool, Tool::shape); });
        menu->addAction(tr("From a picture…"), this, [this] {
            if (const QString path = ask_for_picture(this); !path.isEmpty()) {
                const EditNotes notes = new_edit_notes();
                reshape([path, notes] { return mask_from(read_picture(path, notes.get())); },
                        notes);
            }
        });
        QAction* const from_text = menu->addAction(tr("From text…"), this, [this] {
            if (const QString words = QInputDialog::getText(this, tr("Shape"), tr("Letters:"));
                !words.isEmpty()) {
                reshape([words] { return mask_from(lettering_of(words)); }, {},
                        words.toStdString());
            }
        });
        from_text->setObjectName("from-text");
        shape_->setObjectName("shape-menu");
        shape_->setMenu(menu);
        add_row(tr("Shape"), shape_);
    }

    /// The plan shows the new shape until Maze fills it.
    void reshape(std::function<Mask()> make_mask, EditNotes notes = {},
                 const std::string& text = {}) {
        context().slow_edits.submit(
            {.label = tr("Shape"),
             .change = changing(draft().id,
                                [make_mask = std::move(make_mask), text](Maze maze, const auto&) {
                                    maze = with_mask(std::move(maze), make_mask(), true);
                                    maze.mask_text = text;
                                    return maze;
                                }),
             .on_done =
                 [&context = context()] {
                     const Maze* const maze = context.document.selected_maze();
                     const bool shaped = context.suits(Tool::shape) && !mask_of(*maze)->empty();
                     context.set(&ViewState::tool, shaped ? Tool::shape : Tool::select);
                     context.frame(context.document.selection());
                 },
             .notes = std::move(notes)});
    }

    void lay_out(bool watched) {
        finish_typing();
        constexpr int most_watched_cells = 10'000;
        const glm::vec2 cells = glm::round(planned_size_of(maze()) / maze().walls.pitch());
        if (watched && maze().takes_crossings() && cells.x * cells.y > most_watched_cells) {
            emit context().failed(bad_input(
                "A grid of more than {} cells has too many steps to watch.", most_watched_cells));
            return;
        }
        context().ahead_after.erase(draft().id);
        remind();
        const auto growth = watched ? std::make_shared<Growth>() : nullptr;
        const std::uint64_t seed = keep_seed_->isChecked() ? draft().seed : fresh_seed();
        const auto generate = [growth, seed](Maze maze, const std::stop_token& stop) {
            maze.seed = seed;
            if (growth) {
                growth->clear();
            }
            return laid_out(std::move(maze), stop, growth.get());
        };
        context().slow_edits.submit({.label = tr("Maze"),
                                     .change = changing(draft().id, generate),
                                     .on_done = [&context = context(), growth] {
                                         if (context.view_state().tool == Tool::shape) {
                                             context.set(&ViewState::tool, Tool::select);
                                         }
                                         context.set(&ViewState::growth, growth);
                                     }});
    }

    void follow_draft() override {
        if (algorithms_ != nullptr) {
            algorithms_->mark(algorithm_names.at(*algorithm_));
        }
        const LayoutConstraints& keep = draft().keep;
        QStringList kept;
        if (!keep.locks.empty()) {
            kept << (keep.locks.size() == 1 ? tr("the lock") : tr("the locks"));
        }
        if (!keep.solution.empty()) {
            kept << tr("the route");
        } else if (keep.start || keep.goal) {
            kept << tr("the ends");
        }
        release_->setText(tr("Release %1").arg(kept.join(tr(" and "))));
        release_->setVisible(!kept.isEmpty());
        if (const Mask* const mask = mask_of(draft())) {
            shape_->setText(mask->empty() ? tr("Rectangle") : tr("Custom"));
        }
    }

    Thumbnails* algorithms_ = nullptr;
    std::uint8_t* algorithm_ = nullptr;  ///< It points into the draft.
    QLabel* reminder_ = new_paragraph("reminder", tr("Click Maze to use the new settings."));
    QCheckBox* keep_seed_ = new QCheckBox(tr("Keep this seed"));
    QPushButton* release_ = new QPushButton;
    QPushButton* shape_ = mask_of(draft()) ? new QPushButton : nullptr;
};

}  // namespace

MazePanel* new_generator_panel(EditorContext& context) {
    return new GeneratorPanel(context);
}

}  // namespace wend
