#include "panels/settings_form.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTimer>
#include <QToolButton>
#include <algorithm>

#include "wend/files/qt_shapes.h"

#include "panels/number_box.h"

namespace wend {
namespace {

QString tip_for(const Setting& setting) {
    QString tip = qstring_of(setting.help);
    const auto add_range = [&](const auto& field) {
        if constexpr (requires { field.least; }) {
            const auto shown = [](double number) { return QLocale().toString(number, 'g', 7); };
            tip += '\n' + SettingsForm::tr("From %1 to %2 %3")
                              .arg(shown(field.least), shown(field.most), qstring_of(setting.unit))
                              .trimmed();
        }
    };
    std::visit(add_range, setting.field);
    return tip;
}

}  // namespace

/// Makes the control for each kind of field.
class SettingsForm::Control {
public:
    Control(SettingsForm& form, const Setting& setting, const Changed& changed)
        : form_(form), setting_(setting), commit_([&form, setting, changed](const auto& write) {
              if (!form.refreshing_) {
                  write();
                  if (changed) {
                      changed(setting, form.gesture_);
                  }
              }
          }) {}

    /// A share, the hour and the exposure are set by eye, so each has a slider too.
    QWidget* operator()(const NumberField& field) const {
        QDoubleSpinBox* const box = spin(field, *field.value);
        const bool is_a_share = setting_.unit.empty() && field.least >= 0.0 && field.most <= 1.0;
        if (!is_a_share && !is_a_clock() && setting_.key != "exposure") {
            return box;
        }
        const double fineness = is_a_share ? 100.0 : 10.0;
        const double steps = is_a_clock() ? 12.0 : fineness;
        auto* const slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(box->accessibleName());
        slider->setRange(qRound(field.least * steps), qRound(field.most * steps));
        slider->setValue(qRound(box->value() * steps));
        connect(slider, &QSlider::valueChanged, box,
                [=](int step) { box->setValue(step / steps); });
        connect(box, &QDoubleSpinBox::valueChanged, slider, [=](double value) {
            const QSignalBlocker quiet(slider);
            slider->setValue(qRound(value * steps));
        });
        for (const auto signal : {&QSlider::sliderPressed, &QSlider::sliderReleased}) {
            connect(slider, signal, &form_, [&form = form_] { form.gesture_ = new_gesture(); });
        }
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        box->setFixedWidth(box->fontMetrics().horizontalAdvance("00:000" + box->suffix()) + 8);
        return row_of({slider, box});
    }
    QWidget* operator()(const CountField& field) const { return spin(field, *field.value); }
    QWidget* operator()(const CountPairField& field) const { return pair(field); }
    QWidget* operator()(const NumberPairField& field) const { return pair(field); }

    QWidget* operator()(const SeedField& field) const {
        auto* const edit = new QLineEdit;
        edit->setValidator(
            new QRegularExpressionValidator(QRegularExpression("[0-9]{1,15}"), edit));
        on(edit, &QLineEdit::textEdited, [=] { *field.value = edit->text().toULongLong(); });
        refresh_by([=] {
            if (edit->text().toULongLong() != *field.value || !edit->hasFocus()) {
                edit->setText(QString::number(*field.value));
            }
        });
        return edit;
    }

    QWidget* operator()(const SwitchField& field) const {
        auto* const box = new QCheckBox;
        on(box, &QCheckBox::toggled, [=] { *field.value = box->isChecked(); });
        refresh_by([=] { box->setChecked(*field.value); });
        return box;
    }

    QWidget* operator()(const ColourField& field) const {
        auto* const button = new QPushButton;
        connect(
            button, &QPushButton::clicked, &form_,
            [button, field, commit = commit_, &form = form_] {
                if (const QColor colour = QColorDialog::getColor(qcolour_of(*field.value), button);
                    colour.isValid()) {
                    form.gesture_ = new_gesture();
                    commit([&] { assign({"", "", field}, colour.name().toStdString()); });
                }
            });
        refresh_by([=] {
            QPixmap swatch(16, 16);
            swatch.fill(qcolour_of(*field.value));
            button->setIcon(swatch);
            button->setText(qcolour_of(*field.value).name().toUpper());
        });
        return button;
    }

    QWidget* operator()(const ChoiceField& field) const {
        auto* const combo = new QComboBox;
        for (const std::string_view name : field.names) {
            combo->addItem(label_of_choice(name));
        }
        on(combo, &QComboBox::currentIndexChanged, [=, &form = form_] {
            *field.value = static_cast<std::uint8_t>(combo->currentIndex());
            form.gesture_ = new_gesture();
        });
        refresh_by([=] { combo->setCurrentIndex(*field.value); });
        return combo;
    }

    QWidget* operator()(const AutomaticField& field) const {
        auto* const slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(qstring_of(setting_.label));
        slider->setRange(static_cast<int>(field.least), static_cast<int>(field.most));
        slider->setPageStep(1 + slider->maximum() / 32);
        auto* const number = new QLabel;
        number->setFixedWidth(number->fontMetrics().horizontalAdvance("255 "));
        auto* const automatic = new QCheckBox(tr("Auto"));
        connect(slider, &QSlider::valueChanged, number, qOverload<int>(&QLabel::setNum));
        connect(slider, &QSlider::sliderPressed, &form_,
                [&form = form_] { form.gesture_ = new_gesture(); });
        on(slider, &QSlider::valueChanged, [=] {
            *field.value = slider->value();
            automatic->setChecked(false);
        });
        on(automatic, &QCheckBox::clicked, [=, &form = form_] {
            *field.value = automatic->isChecked() ? std::nullopt : std::optional(slider->value());
            form.gesture_ = new_gesture();
        });
        refresh_by([=, &form = form_, key = setting_.key] {
            if (!slider->isSliderDown()) {
                slider->setValue(field.value->value_or(form.automatic_values_[key]));
                number->setNum(slider->value());
                automatic->setChecked(!field.value->has_value());
            }
        });
        return row_of({slider, number, automatic});
    }

    QWidget* operator()(const OptionalField& field) const {
        QDoubleSpinBox* const box = spin_box(field, false);
        auto* const none = new QCheckBox(tr("None"));
        const auto write = [=] {
            *field.value =
                none->isChecked() ? std::nullopt : std::optional(static_cast<float>(box->value()));
        };
        on(box, &QDoubleSpinBox::valueChanged, write);
        on(none, &QCheckBox::toggled, write);
        connect(none, &QCheckBox::toggled, box, &QWidget::setDisabled);
        refresh_by([=] {
            none->setChecked(!field.value->has_value());
            if (field.value->has_value() && static_cast<float>(box->value()) != **field.value) {
                box->setValue(**field.value);
            }
        });
        QWidget* const row = row_of({box, none});
        qobject_cast<QBoxLayout*>(row->layout())->setStretch(0, 1);
        return row;
    }

private:
    template <typename Widget, typename Signal, typename Write>
    void on(Widget* widget, Signal signal, Write write) const {
        connect(widget, signal, &form_, [commit = commit_, write] { commit(write); });
    }

    [[nodiscard]] bool is_a_clock() const { return setting_.unit == "h"; }

    void refresh_by(std::function<void()> refresher) const {
        form_.refreshers_.push_back(std::move(refresher));
    }

    template <typename Field>
    [[nodiscard]] QDoubleSpinBox* spin_box(const Field& field, bool whole) const {
        NumberBox* const box = is_a_clock() ? new ClockBox : new NumberBox;
        box->setAccessibleName(qstring_of(setting_.label));
        const bool fine = setting_.unit.empty() || field.most <= 100.0 ||
                          (field.least > 0.0 && field.least < 0.1);
        const int decimals = whole ? 0 : 1 + static_cast<int>(fine);
        box->setDecimals(is_a_clock() ? 4 : decimals);
        box->setRange(field.least, field.most);
        box->setSingleStep(!whole && fine ? 0.1 : 1.0);
        box->setSuffix(setting_.unit.empty() || is_a_clock() ? QString()
                                                             : ' ' + qstring_of(setting_.unit));
        box->setKeyboardTracking(false);
        connect(
            box, &NumberBox::corrected, &form_,
            [&form = form_, box](const QString& words) { form.explain(*box, words); },
            Qt::QueuedConnection);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setMinimumWidth(box->fontMetrics().horizontalAdvance("00000000"));
        connect(box, &QDoubleSpinBox::editingFinished, &form_,
                [&form = form_] { form.gesture_ = new_gesture(); });
        return box;
    }

    template <typename Field, typename Number>
    QDoubleSpinBox* spin(const Field& field, Number& value) const {
        QDoubleSpinBox* const box = spin_box(field, std::is_integral_v<Number>);
        on(box, &QDoubleSpinBox::valueChanged,
           [box, &value] { value = static_cast<Number>(box->value()); });
        refresh_by([box, &value] {
            // Setting the same value again would undo what is being typed.
            if (static_cast<Number>(box->value()) != value) {
                box->setValue(value);
            }
        });
        return box;
    }

    template <typename Field>
    [[nodiscard]] QWidget* pair(const Field& field) const {
        QWidget* const first = spin(field, field.value->x);
        QWidget* const second = spin(field, field.value->y);
        first->setAccessibleName(tr("%1, across").arg(qstring_of(setting_.label)));
        second->setAccessibleName(tr("%1, down").arg(qstring_of(setting_.label)));
        return row_of({first, second});
    }

    SettingsForm& form_;
    const Setting& setting_;
    std::function<void(const std::function<void()>&)> commit_;
};

SettingsForm::SettingsForm() {
    auto* const button = new QToolButton;
    button->setObjectName("more");
    button->setText(tr("More"));
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setArrowType(Qt::RightArrow);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_button_ = button;
    auto* const fold = new QWidget;
    fold->setLayout(rare_);
    rare_->setContentsMargins({});
    connect(button, &QToolButton::toggled, this, [button, fold](bool open) {
        button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        fold->setVisible(open);
    });

    auto* const column = new QVBoxLayout(this);
    column->addLayout(common_);
    column->addWidget(button);
    column->addWidget(fold);
    column->addStretch();
    button->hide();
    fold->hide();
    for (QFormLayout* const form : {common_, rare_}) {
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    }
}

void SettingsForm::add(const Settings& settings, const Changed& changed) {
    for (const Setting& setting : settings) {
        QWidget* const control = std::visit(Control(*this, setting, changed), setting.field);
        control->setObjectName(qstring_of(setting.key));
        control->setAccessibleName(qstring_of(setting.label));
        control->setToolTip(tip_for(setting));
        add_row(qstring_of(setting.label), control, setting.rare);
    }
    refresh();
}

void SettingsForm::add_heading(const QString& text) {
    QLabel* const heading = new_heading(text);
    heading->setContentsMargins(0, common_->rowCount() == 0 ? 0 : 14, 0, 0);
    add_row(heading);
}

void SettingsForm::add_row(QWidget* widget) {
    common_->addRow(widget);
}

void SettingsForm::add_row(const QString& label, QWidget* widget, bool rare) {
    (rare ? rare_ : common_)->addRow(label, widget);
    if (rare) {
        fold_button_->show();
    }
}

/// The More button was made first, but Tab must reach it after the common rows and before the rare
/// ones.
void SettingsForm::showEvent(QShowEvent* /*event*/) {
    QList<QWidget*> stops = findChildren<QWidget*>();
    stops.removeIf([this](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() ||
               widget->window() != window();
    });
    std::ranges::stable_partition(stops, [this](const QWidget* widget) {
        return widget != fold_button_ && !rare_->parentWidget()->isAncestorOf(widget);
    });
    for (qsizetype i = 1; i < stops.size(); ++i) {
        setTabOrder(stops[i - 1], stops[i]);
    }
}

void SettingsForm::explain(const QWidget& control, const QString& words) {
    constexpr int milliseconds = 12'000;
    delete findChild<QLabel*>("explanation");
    QLabel* const note = new_paragraph("explanation", words);
    note->setStyleSheet("background: #ffd98a; color: black; border-radius: 4px; padding: 4px");
    QTimer::singleShot(milliseconds, note, &QObject::deleteLater);
    QFormLayout* const form = rare_->parentWidget()->isAncestorOf(&control) ? rare_ : common_;
    int row = form->rowCount() - 1;
    QFormLayout::ItemRole role{};
    for (const QWidget* holder = &control; holder != this; holder = holder->parentWidget()) {
        if (const int index = form->indexOf(holder); index >= 0) {
            form->getItemPosition(index, &row, &role);
        }
    }
    form->insertRow(row + 1, note);
}

void SettingsForm::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

void SettingsForm::show_automatic(std::string_view key, int value) {
    automatic_values_[key] = value;
    refresh();
}

void finish_typing() {
    if (auto* const box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget())) {
        box->interpretText();
    }
}

}  // namespace wend
