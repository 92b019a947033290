#include "wend/share/host.h"

#include <QNetworkInterface>
#include <QUrl>

#include <qrcodegen.hpp>

#include "wend/base/failure.h"

#include "secrets.h"
#include "server.h"

namespace wend {

Host::Host(const HostSettings& settings) : Lobby(shared_web_page(settings.title)) {
    const QHostAddress address(settings.address);
    if (address.isNull()) {
        throw bad_input("{} is not an IP address, such as 192.168.1.20.",
                        settings.address.toStdString());
    }
    const bool is_any = address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    const QString shown =
        is_any ? network_addresses().value(0, HostSettings().address) : address.toString();
    const std::string secret = new_secret();
    const auto [certificate, key] = self_signed_certificate(shown.section('%', 0, 0).toStdString());
    server_ = std::make_unique<Server>(
        Server::Listener{address.toString().toStdString(), settings.port, certificate, key, secret},
        *this);

    QUrl link;
    link.setScheme("https");
    link.setHost(shown);
    link.setPort(server_->port());
    link.setPath(QString::fromStdString('/' + secret + '/'));
    link_ = link.toString();
}

Host::~Host() = default;

QStringList network_addresses() {
    QStringList addresses;
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.isGlobal()) {
            // IPv4 addresses come first, since they are shorter, and reach more networks.
            addresses.insert(
                address.protocol() == QAbstractSocket::IPv4Protocol ? 0 : addresses.size(),
                address.toString());
        }
    }
    return addresses;
}

QImage qr_code_of(const QString& text) {
    constexpr int margin = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * margin;
    QImage image(side, side, QImage::Format_RGB32);
    for_each_place({side, side}, [&](glm::ivec2 at) {
        image.setPixelColor(at.x, at.y,
                            code.getModule(at.x - margin, at.y - margin) ? Qt::black : Qt::white);
    });
    return image;
}

}  // namespace wend
