#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

#include "wend/base/phrase.h"

namespace wend {

namespace {

/// Ignores Qt's context, which is the calling class, because gettext's tools record none.
class GettextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* english, const char* sense,
                      int count) const override {
        return QTranslator::translate("", english, sense, count);
    }
};

}  // namespace

void install_translations(const QLocale& locale) {
    const auto load = [&](QTranslator* translator, const QString& name, const QString& folder) {
        if (translator->load(locale, name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    load(new QTranslator(qApp), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    load(new GettextTranslator(qApp), "wendscape",
         QStandardPaths::locate(QStandardPaths::GenericDataLocation, "wendscape/translations",
                                QStandardPaths::LocateDirectory));
    translate_with([](std::string_view english) {
        return QCoreApplication::translate("wend", std::string(english).c_str()).toStdString();
    });
}

}  // namespace wend
