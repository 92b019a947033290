#include "panels/share_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>

#include "app/dialogs.h"
#include "panels/widgets.h"

namespace wend {

ShareDialog::ShareDialog(EditorContext& context, QWidget* parent)
    : QDialog(parent), context_(context) {
    setWindowTitle(tr("Share"));
    auto* const columns = new QHBoxLayout(this);
    columns->setSpacing(18);
    for (const auto add : {&ShareDialog::add_link, &ShareDialog::add_visitors}) {
        auto* const column = new QVBoxLayout;
        column->setSpacing(6);
        columns->addLayout(column);
        (this->*add)(*column);
    }
    connect(&context.sharing, &Sharing::changed, this, &ShareDialog::show_link);
    connect(&context.sharing, &Sharing::guests_changed, this, &ShareDialog::show_guests);
    // In the corner it hides least of the plan.
    adjustSize();
    move(parent->geometry().bottomRight() - rect().bottomRight() - QPoint(0, 60));
}

void ShareDialog::add_link(QBoxLayout& column) {
    audience_->setObjectName("audience");
    audience_->addItem(tr("Only this computer"), HostSettings().address);
    for (const QString& address : network_addresses()) {
        audience_->addItem(tr("Anyone with the link on the network of %1").arg(address), address);
    }
    audience_->setToolTip(tr("Changing this makes a new link, and ends the old one"));
    connect(audience_, &QComboBox::activated, this, &ShareDialog::start);
    code_->setAlignment(Qt::AlignCenter);
    code_->setWordWrap(true);
    link_->setObjectName("link");
    link_->setReadOnly(true);
    auto* const warning =
        new QLabel(tr("Each visitor's browser warns once that the connection is not private. They "
                      "choose Advanced, and then Proceed."));
    warning->setWordWrap(true);

    auto* const row = new QHBoxLayout;
    row->addWidget(new_button("copy-link", tr("&Copy the link"), [](Host& host) {
        QGuiApplication::clipboard()->setText(host.link());
    }));
    row->addWidget(new_button("open-link", tr("&Open it here"),
                              [](Host& host) { QDesktopServices::openUrl(host.link()); }));
    column.addWidget(new_heading(tr("Who can come")));
    for (QWidget* const widget : std::initializer_list<QWidget*>{audience_, code_, link_}) {
        column.addWidget(widget);
    }
    column.addLayout(row);
    column.addWidget(warning);
}

void ShareDialog::add_visitors(QBoxLayout& column) {
    guests_->setObjectName("guests");
    connect(records_, &QCheckBox::clicked, this, &ShareDialog::record);
    auto* const heat = new QCheckBox(tr("Show &where people got lost, on the plan"));
    heat->setToolTip(tr("Amber is a passing visit, and dark red half a minute or more"));
    heat->setChecked(context_.view_state().heat_map);
    connect(heat, &QCheckBox::clicked, parentWidget()->findChild<QAction*>("heat-map"),
            &QAction::trigger);
    connect(&context_, &EditorContext::view_state_changed, heat,
            [this, heat] { heat->setChecked(context_.view_state().heat_map); });
    auto* const row = new QHBoxLayout;
    row->addWidget(
        new_button("gather", tr("Call to the &start"), [this](Host&) { summon(false); }));
    row->addWidget(new_button("race", tr("&Begin a race"), [this](Host&) { summon(true); }));
    QPushButton* const dismiss = new_button("send-away", tr("Send &away"), [this](Host& host) {
        host.send_away(guests_->currentItem()->data(Qt::UserRole).toInt());
    });
    dismiss->setEnabled(false);
    connect(guests_, &QListWidget::currentRowChanged, dismiss,
            [dismiss](int current) { dismiss->setEnabled(current >= 0); });
    row->addWidget(dismiss);

    column.addWidget(new_heading(tr("Visitors")));
    column.addWidget(guests_);
    column.addLayout(row);
    column.addWidget(records_);
    column.addWidget(heat);
    column.addWidget(new_button("stop-sharing", tr("S&top sharing"),
                                [this](Host&) { context_.sharing.stop(); }));
}

QPushButton* ShareDialog::new_button(const char* name, const QString& text,
                                     const std::function<void(Host&)>& act) {
    auto* const button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (const std::shared_ptr<Host> host = context_.sharing.host()) {
            context_.attempt([&] { act(*host); });
        }
    });
    return button;
}

void ShareDialog::start() {
    context_.attempt([this] {
        context_.sharing.start({QString::fromStdString(stem_of_project(context_.document.path())),
                                audience_->currentData().toString()});
    });
}

void ShareDialog::summon(bool is_race) {
    if (const std::shared_ptr<const World> world = context_.builder.staged().world) {
        const Summons summons = summons_to(*world, context_.document.selection(), is_race);
        context_.sharing.summon(summons);
        if (context_.view_state().walker) {
            context_.set(&ViewState::walker, Body{plan_of(summons.start), summons.yaw_degrees});
        }
    }
}

void ShareDialog::record(bool is_wanted) {
    const QString folder =
        is_wanted ? QFileDialog::getExistingDirectory(this, tr("A folder for the walks"))
                  : QString();
    records_->setChecked(false);
    if (const std::shared_ptr<Host> host = context_.sharing.host()) {
        context_.attempt([&] {
            host->record_in(folder.isEmpty() ? std::nullopt : std::optional(folder));
            records_->setChecked(!folder.isEmpty());
        });
    }
}

void ShareDialog::show_link() {
    records_->setChecked(false);
    if (const std::shared_ptr<Host> host = context_.sharing.host()) {
        const QImage code = qr_code_of(host->link());
        if (audience_->currentIndex() == 0) {
            code_->setText(
                tr("To let in a phone or a headset, choose a network above. Its QR code then shows "
                   "here."));
        } else {
            code_->setPixmap(QPixmap::fromImage(code.scaled(4 * code.size())));
        }
        link_->setText(host->link());
        link_->setCursorPosition(0);
    } else {
        audience_->setCurrentIndex(0);
        hide();
    }
}

void ShareDialog::show_guests() {
    // A row stays with its guest, so that the one who is chosen stays chosen as others come and go.
    std::map<int, const Guest*> present;
    for (const Guest& guest : context_.sharing.guests()) {
        if (guest.is_present) {
            present[guest.number] = &guest;
        }
    }
    std::map<int, QListWidgetItem*> rows;
    for (int row = guests_->count() - 1; row >= 0; --row) {
        const int number = guests_->item(row)->data(Qt::UserRole).toInt();
        if (present.contains(number)) {
            rows[number] = guests_->item(row);
        } else {
            guests_->setCurrentRow(guests_->currentRow() == row ? -1 : guests_->currentRow());
            delete guests_->item(row);
        }
    }
    for (const auto& [number, guest] : present) {
        QListWidgetItem* const item =
            rows.contains(number) ? rows[number] : new QListWidgetItem(guests_);
        const QString name = QString::fromStdString(guest->name);
        const Colour colour = colour_of_figure(number);
        item->setText(guest->race_seconds
                          ? tr("%1, at the goal in %2 s")
                                .arg(name, QString::number(*guest->race_seconds, 'f', 1))
                          : name);
        item->setData(Qt::UserRole, number);
        item->setData(Qt::DecorationRole, QColor(colour.r, colour.g, colour.b));
    }
}

}  // namespace wend
