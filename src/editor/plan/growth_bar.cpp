#include "plan/growth_bar.h"

#include <QBoxLayout>
#include <QLabel>

namespace wend {
namespace {

constexpr int tick_milliseconds = 33;
constexpr int most_ticks = 240;

}  // namespace

GrowthBar::GrowthBar(EditorContext& context) : context_(context) {
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    play_->setObjectName("play");
    play_->setText(tr("Play"));
    play_->setCheckable(true);
    slider_->setObjectName("growth");
    slider_->setAccessibleName(tr("Step of the generation"));
    auto* const counter = new QLabel;
    row->addWidget(play_);
    for (const int step : {-1, 1}) {
        auto* const button = new QToolButton;
        button->setArrowType(step < 0 ? Qt::LeftArrow : Qt::RightArrow);
        button->setToolTip(step < 0 ? tr("One step back") : tr("One step on"));
        button->setAccessibleName(button->toolTip());
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, this, [this, step] {
            slider_->triggerAction(step < 0 ? QSlider::SliderSingleStepSub
                                            : QSlider::SliderSingleStepAdd);
        });
        row->addWidget(button);
    }
    auto* const done = new QToolButton;
    done->setText(tr("Done"));
    row->addWidget(slider_, 1);
    row->addWidget(counter);
    row->addWidget(done);

    connect(done, &QToolButton::clicked, this,
            [this] { context_.set(&ViewState::growth, nullptr); });
    connect(slider_, &QSlider::actionTriggered, this, [this] { play_->setChecked(false); });
    connect(slider_, &QSlider::valueChanged, this, [this, counter](int grown) {
        counter->setText(tr("%1 of %2").arg(grown).arg(slider_->maximum()));
        context_.set(&ViewState::grown, static_cast<std::size_t>(grown));
    });
    connect(play_, &QToolButton::toggled, this,
            [this](bool playing) { playing ? timer_.start(tick_milliseconds) : timer_.stop(); });
    connect(&timer_, &QTimer::timeout, this, &GrowthBar::advance);
    connect(&context, &EditorContext::view_state_changed, this, &GrowthBar::follow_context);
    hide();
}

void GrowthBar::follow_context() {
    if (growth_ == context_.view_state().growth) {
        return;
    }
    growth_ = context_.view_state().growth;
    slider_->setRange(0, growth_ ? static_cast<int>(growth_->size()) : 0);
    slider_->setValue(0);
    play_->setChecked(growth_ != nullptr);
    setVisible(growth_ != nullptr);
}

void GrowthBar::advance() {
    if (slider_->value() == slider_->maximum()) {
        context_.set(&ViewState::growth, nullptr);
    } else {
        slider_->setValue(slider_->value() + 1 + slider_->maximum() / most_ticks);
    }
}

}  // namespace wend
