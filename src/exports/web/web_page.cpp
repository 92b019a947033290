#include "wend/exports/web.h"

#include "portable_files.h"

namespace wend {
namespace {

QByteArray page_with(const QByteArray& data, const QString& title, const QString& connections) {
    // All the places are filled in one pass, so that nothing in a title is taken for one.
    return portable_text("viewer/page.html")
        .arg(connections, title.toHtmlEscaped(), portable_text("viewer/page.css"),
             QString::fromLatin1(data), portable_text("viewer/viewer.js"))
        .toUtf8();
}

}  // namespace

QByteArray web_page(const WebScene& scene, const QString& title) {
    QByteArray data =
        R"(<meta name="scene" content=")" + QByteArray::fromStdString(scene.manifest) + "\">\n";
    for (const auto& [name, bytes] : scene.blobs) {
        data += R"(<script type="application/octet-stream" id=")" +
                QByteArray::fromStdString(name) + "\">" + bytes.toBase64() + "</script>\n";
    }
    return page_with(data, title, "'none'");
}

QByteArray shared_web_page(const QString& title) {
    return page_with({}, title, "'self'");
}

}  // namespace wend
