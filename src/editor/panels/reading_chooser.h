#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "wend/sketch/recipe.h"

#include "document/background_job.h"

namespace wend {

/// Thumbnails of the ways in which a sketch's picture can be read. They are traced off the UI
/// thread.
class ReadingChooser : public QWidget {
    Q_OBJECT

public:
    ReadingChooser();

    /// Shows the readings of the recipe's picture, with its own pressed.
    void follow(const SketchRecipe& recipe);

    /// One way of reading the picture, and the walls that it gives.
    struct Option {
        Extraction extraction;
        Ink ink;
        QImage thumbnail;
        bool is_in_doubt = false;
    };

signals:
    void chosen(wend::Extraction extraction, wend::Ink ink);

private:
    void refresh();
    void offer(std::vector<Option> options);

    std::optional<SketchRecipe> wanted_;
    std::optional<Drawing> shown_;
    std::vector<Option> options_;
    std::vector<QToolButton*> buttons_;
    QLabel* heading_ = new QLabel;
    QGridLayout* grid_ = new QGridLayout(this);
    BackgroundJob job_;
};

}  // namespace wend
