#include "io/last_export.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

#include "wend/base/failure.h"

#include "panels/widgets.h"

namespace wend {
namespace {

constexpr auto preference = "last-exports";

Setting target_of(Export& order) {
    return {"as", {}, ChoiceField(&order.target, target_names), "", {}};
}

}  // namespace

void remember_export(const QString& project_path, Export order) {
    Settings settings = settings_of(order);
    settings.push_back(target_of(order));
    QVariantMap record{{"path", order.path}, {"origin", order.origin}};
    for (const Setting& setting : settings) {
        record[qstring_of(setting.key)] = qstring_of(text_of(setting));
    }
    QVariantMap records = QSettings().value(preference).toMap();
    // A project may be on a drive that is not plugged in, so it is gone only if its folder is
    // there.
    records.removeIf([](const QVariantMap::iterator& old) {
        const QFileInfo project(old.key());
        return project.dir().exists() && !project.exists();
    });
    records[project_path] = record;
    QSettings().setValue(preference, records);
}

std::optional<Export> remembered_export(const QString& project_path) {
    const QVariantMap record = QSettings().value(preference).toMap().value(project_path).toMap();
    const auto recall = [&](const Setting& setting) {
        assign(setting, record.value(qstring_of(setting.key)).toString().toStdString());
    };
    Export order{.path = record.value("path").toString(),
                 .origin = record.value("origin").toString()};
    try {
        recall(target_of(order));
        std::ranges::for_each(settings_of(order), recall);
    } catch (const Failure&) {
        return std::nullopt;  // There is none, or it is from a release with other settings.
    }
    return order;
}

}  // namespace wend
