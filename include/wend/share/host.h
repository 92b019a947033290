#pragma once

#include <QImage>
#include <QStringList>
#include <memory>

#include "wend/share/lobby.h"

namespace wend {

class Server;

struct HostSettings {
    QString title;
    QString address = "127.0.0.1";
    int port = 0;  ///< With 0, any free one is taken.
};

/// A lobby that is served to the network, on a thread of its own, for as long as it lives.
class Host final : public Lobby {
public:
    /// Throws a Failure if it cannot listen there.
    explicit Host(const HostSettings& settings);
    ~Host() override;

    /// Returns the address to give to visitors, which includes the secret.
    [[nodiscard]] const QString& link() const { return link_; }

private:
    std::unique_ptr<Server> server_;
    QString link_;
};

/// Returns the addresses at which others on a network can reach this machine.
[[nodiscard]] QStringList network_addresses();

/// Returns a QR code with one pixel for each module, and a white margin.
[[nodiscard]] QImage qr_code_of(const QString& text);

}  // namespace wend
