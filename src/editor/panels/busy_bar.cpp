#include "panels/busy_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "io/exporting.h"
#include "panels/widgets.h"

namespace wend {

BusyBar::BusyBar(EditorContext& context, Exporting& exporting) {
    auto* const stage = new QLabel;
    auto* const bar = new QProgressBar;
    bar->setFixedSize(110, 12);
    bar->setTextVisible(false);
    auto* const cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));

    cancel->setFixedHeight(stage->sizeHint().height());  // Or the views would jump when it appears.
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(stage);
    row->addWidget(bar);
    row->addWidget(cancel);
    hide();

    auto* const moment = new QTimer(this);
    moment->setSingleShot(true);
    moment->setInterval(250);
    connect(moment, &QTimer::timeout, this, &QWidget::show);
    const auto offer_cancel = [=, &context, &exporting] {
        cancel->setEnabled(exporting.is_busy() || context.slow_edits.is_busy() ||
                           context.builder.can_abandon());
        cancel->setToolTip(exporting.is_busy()
                               ? tr("Stop, and leave the last export as it was")
                               : tr("Stop, and take back the edit that is being built"));
    };
    const auto follow = [=, this, &context, &exporting] {
        if (!context.builder.is_busy()) {
            stage->clear();
            bar->setRange(0, 0);
        }
        offer_cancel();
        if (!context.is_busy() && !exporting.is_busy()) {
            moment->stop();
            hide();
        } else if (!moment->isActive()) {
            moment->start();
        }
    };
    connect(&context.builder, &Builder::busy_changed, this, follow);
    connect(&context.slow_edits, &SlowEdits::busy_changed, this, follow);
    connect(&exporting, &Exporting::busy_changed, this, follow);
    const auto show_progress = [=](const QString& name, float share) {
        stage->setText(capitalised(name));
        bar->setRange(0, 100);
        bar->setValue(qRound(100.0F * share));
        offer_cancel();
    };
    connect(&context.builder, &Builder::progressed, this, show_progress);
    connect(&exporting, &Exporting::progressed, this, show_progress);
    connect(cancel, &QToolButton::clicked, this, [&context, &exporting] {
        if (exporting.is_busy()) {
            exporting.cancel();
        } else if (context.slow_edits.is_busy()) {
            context.slow_edits.cancel_all();
        } else {
            context.builder.abandon();
        }
    });
}

}  // namespace wend
