#include "wend/share/host.h"

#include <QDir>
#include <QNetworkInterface>
#include <QTemporaryFile>
#include <QUrl>

#include <qrcodegen.hpp>

#include "wend/base/failure.h"

#include "lobby.h"
#include "secrets.h"

namespace wend {

Summons summons_to(const World& world, std::optional<ObjectId> maze, bool is_race) {
    const Site* const first = world.sites.empty() ? nullptr : &world.sites.front();
    const Site* const site = maze && world.find(*maze) ? world.find(*maze) : first;
    const Body body = arrival(world, site ? std::optional(site->maze.id) : std::nullopt);
    Summons summons{feet_of(world, body), body.yaw_degrees};
    if (is_race) {
        if (site == nullptr || !site->survey->goal) {
            throw bad_input("A race needs a maze with a goal.");
        }
        summons.race_to = {site->to_world(*site->survey->goal), goal_reach_of(world, *site)};
    }
    return summons;
}

struct Host::Parts {
    Lobby lobby;
    std::unique_ptr<Server> server;
    QString link;
};

Host::Host(const HostSettings& settings)
    : parts_(new Parts{Lobby(shared_web_page(settings.title))}) {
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
    parts_->server = std::make_unique<Server>(
        Server::Listener{address.toString().toStdString(), settings.port, certificate, key, secret},
        parts_->lobby);

    QUrl link;
    link.setScheme("https");
    link.setHost(shown);
    link.setPort(parts_->server->port());
    link.setPath(QString::fromStdString('/' + secret + '/'));
    parts_->link = link.toString();
}

Host::~Host() = default;

const QString& Host::link() const {
    return parts_->link;
}

void Host::record_in(const std::optional<QString>& folder) {
    if (folder &&
        !(QDir().mkpath(*folder) && QTemporaryFile(QDir(*folder).filePath("XXXXXX")).open())) {
        throw bad_input("No file can be made in {}, so choose another folder for the walks.",
                        folder->toStdString());
    }
    parts_->lobby.record_in(folder);
}

void Host::publish(WebScene scene) {
    parts_->lobby.publish(std::move(scene));
}

void Host::place_artist(const std::optional<Figure>& figure) {
    parts_->lobby.place_artist(figure);
}

void Host::summon(const Summons& summons) {
    parts_->lobby.summon(summons);
}

void Host::send_away(int number) {
    parts_->lobby.send_away(number);
}

std::vector<Guest> Host::guests() const {
    return parts_->lobby.guests();
}

std::map<int, Figure> Host::figures() const {
    return parts_->lobby.figures();
}

HeatMap Host::heat() const {
    return parts_->lobby.heat();
}

std::vector<std::string> Host::take_news() {
    return parts_->lobby.take_news();
}

QStringList network_addresses() {
    QStringList addresses;
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.isGlobal()) {
            // Those of version 4 are shorter, and reach more networks.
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
