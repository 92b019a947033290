#include "panels/reading_chooser.h"

#include <QPainter>
#include <algorithm>

#include "wend/base/cancel.h"
#include "wend/files/pictures.h"
#include "wend/files/qt_shapes.h"
#include "wend/sketch/sketch_layout.h"

#include "panels/widgets.h"

namespace wend {
namespace {

using ReadingOption = ReadingChooser::Option;

constexpr QSize reading_size(124, 93);
constexpr std::size_t most_readings = 6;

/// The walls over a pale copy of the picture.
QImage overlay_of(const Trace& trace, const QImage& picture) {
    QImage overlay = picture;
    QPainter painter(&overlay);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(overlay.rect(), QColor(255, 255, 255, 150));
    const Projection to_pixels =
        trace.from_picture.inverse().then(Projection::scaling({picture.width(), picture.height()}));
    painter.setPen(QPen(QColor(150, 20, 20), 0.8));
    painter.setBrush(QColor(150, 20, 20));
    painter.drawPath(path_of(to_pixels(trace.walls)));
    return overlay;
}

/// Traces the best readings, and leaves out any that gives much the same walls as a better one.
std::vector<ReadingOption> options_for(const Drawing& drawing, const std::stop_token& stop) {
    const QImage picture =
        image_of(drawing.picture())
            .scaled(2 * reading_size, Qt::KeepAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32);
    std::vector<ReadingOption> options;
    std::vector<Trace> offered;
    for (const Reading& reading : drawing.readings()) {
        throw_if_cancelled(stop);
        if (options.size() == most_readings) {
            break;
        }
        try {
            Trace traced =
                trace({.drawing = drawing, .extraction = reading.extraction, .ink = reading.ink});
            if (std::ranges::none_of(
                    offered, [&](const Trace& other) { return are_alike(traced, other); })) {
                options.push_back({reading.extraction, reading.ink, overlay_of(traced, picture),
                                   !traced.doubts.empty()});
                offered.push_back(std::move(traced));
            }
        } catch (const Failure&) {
            continue;  // A reading that cannot be traced is not offered.
        }
    }
    return options;
}

QString label_of(const ReadingOption& option) {
    const QString label =
        label_of_choice(extraction_names.at(static_cast<std::size_t>(option.extraction)));
    return option.ink == Ink::paths ? ReadingChooser::tr("%1 as paths").arg(label) : label;
}

}  // namespace

ReadingChooser::ReadingChooser() {
    setObjectName("readings");
    grid_->setContentsMargins({});
    grid_->addWidget(heading_, 0, 0, 1, 2);
    connect(&job_, &BackgroundJob::ended, this, &ReadingChooser::refresh);
}

void ReadingChooser::follow(const SketchRecipe& recipe) {
    wanted_ = recipe;
    refresh();
}

void ReadingChooser::refresh() {
    if (shown_ != wanted_->drawing && !job_.is_running()) {
        shown_ = wanted_->drawing;
        offer({});
        heading_->setText(tr("Looking for other readings…"));
        job_.start([this, drawing = *shown_](const std::stop_token& stop) {
            return [this, options = options_for(drawing, stop)] { offer(options); };
        });
    }
    const auto in_use = std::ranges::find_if(options_, [&](const Option& option) {
        return (wanted_->extraction == Extraction::automatic ||
                wanted_->extraction == option.extraction) &&
               (wanted_->ink == Ink::automatic || wanted_->ink == option.ink);
    });
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setChecked(options_.begin() + static_cast<std::ptrdiff_t>(i) == in_use);
    }
}

void ReadingChooser::offer(std::vector<Option> options) {
    qDeleteAll(std::exchange(buttons_, {}));
    options_ = std::move(options);
    heading_->setText(options_.size() > 1 ? tr("Readings of the picture, the likeliest first:")
                                          : tr("The picture has no other reading."));
    for (int i = 0; i < std::ssize(options_) && options_.size() > 1; ++i) {
        const Option& option = options_[i];
        auto* const button = buttons_.emplace_back(new QToolButton);
        button->setObjectName(QStringLiteral("reading-%1").arg(i));
        button->setText(label_of(option));
        button->setToolTip(option.is_in_doubt ? tr("Use these walls, some of which are in doubt")
                                              : tr("Use these walls"));
        button->setCheckable(true);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(reading_size);
        button->setIcon(QPixmap::fromImage(option.thumbnail));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(reading_size.width());
        connect(button, &QToolButton::clicked, this,
                [this, extraction = option.extraction, ink = option.ink] {
                    refresh();  // It stays unpressed until its walls have been traced.
                    emit chosen(extraction, ink);
                });
        grid_->addWidget(button, 1 + i / 2, i % 2);
    }
}

}  // namespace wend
