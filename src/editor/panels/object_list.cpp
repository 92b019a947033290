#include "panels/object_list.h"

#include "app/icons.h"

namespace wend {
namespace {

ObjectId id_of(const QListWidgetItem* item) {
    return item->data(Qt::UserRole).toInt();
}

}  // namespace

ObjectList::ObjectList(EditorContext& context) : context_(context) {
    setObjectName("objects");
    setAccessibleName(tr("Objects"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setEditTriggers(DoubleClicked);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({20, 20});
    setTextElideMode(Qt::ElideMiddle);
    setSpacing(1);
    connect(&context.document, &Document::changed, this, &ObjectList::follow_document);
    connect(&context.document, &Document::selection_changed, this, &ObjectList::follow_document);
    connect(this, &QListWidget::itemChanged, this, &ObjectList::take_name);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        ObjectIds ids;
        std::ranges::transform(selectedItems(), std::inserter(ids, ids.end()), id_of);
        context_.document.select_all_of(std::move(ids));
    });
}

void ObjectList::follow_document() {
    const QSignalBlocker quiet(this);
    const Project& project = context_.document.project();
    const Project visible = visible_part_of(project);
    int row = 0;
    const auto show_row = [&](ObjectId id, const QString& name, std::string_view kind) {
        QListWidgetItem* const entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setData(Qt::UserRole, id);
        entry->setText(name);
        entry->setToolTip("<nobr>" + name.toHtmlEscaped() + "</nobr>");
        const bool is_hidden = !project.hidden.empty() && !visible.has(id);
        kind = project.locked.contains(id) ? "lock-objects" : kind;
        entry->setIcon(icon_named(is_hidden ? "hide" : kind));
        entry->setData(Qt::ForegroundRole, is_hidden ? palette().placeholderText() : QVariant());
        entry->setFlags(entry->flags().setFlag(Qt::ItemIsEditable, id != landscape_id));
        const bool is_active = id == context_.document.selection();
        entry->setSelected(is_active || context_.document.all_selected().contains(id));
        if (is_active && context_.document.all_selected().size() < 2) {
            setCurrentItem(entry, QItemSelectionModel::NoUpdate);
        }
        ++row;
    };
    show_row(landscape_id, tr("Landscape"), "landscape");
    project.for_each_object([&]<typename Object>(const Object& object) {
        show_row(object.id, QString::fromStdString(object.name),
                 ObjectKind<Object>::key_of(object));
    });
    while (count() > row) {
        delete takeItem(row);
    }
}

void ObjectList::take_name(const QListWidgetItem* renamed) {
    const QString name = renamed->text().trimmed();
    const ObjectId id = id_of(renamed);
    Project(context_.document.project()).for_each_object([&](auto object) {
        if (object.id == id && !name.isEmpty()) {
            object.name = name.toStdString();
            context_.document.edit(tr("Rename"), std::move(object));
        }
    });
    follow_document();
}

}  // namespace wend
