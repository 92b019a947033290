#pragma once

#include <QByteArray>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wend {

/// One open WebSocket. It is used only on the server's thread.
class Socket {
public:
    using Text = std::shared_ptr<const std::string>;

    /// A message that is soon outdated is dropped for a client that is behind.
    enum class Urgency : std::uint8_t { must_arrive, fleeting };

    virtual ~Socket() = default;

    /// Queues the message, and returns at once.
    virtual void send(const Text& text, Urgency urgency) = 0;

    /// Closes the socket once the messages in its queue have been sent.
    virtual void close() = 0;

    /// It is empty for this machine, which many visitors may share.
    [[nodiscard]] virtual std::string address() const = 0;
};

/// What a server serves. All of it is called on the server's thread.
class Service {
public:
    static constexpr std::chrono::milliseconds tick_interval{20};

    struct Resource {
        QByteArray bytes;
        bool is_page;
    };

    virtual ~Service() = default;

    /// `path` is what follows the secret and its slash.
    [[nodiscard]] virtual std::optional<Resource> find(std::string_view path) const = 0;
    virtual void received(const std::shared_ptr<Socket>& socket, std::string_view text) = 0;
    virtual void closed(const Socket& socket) = 0;
    virtual void tick() = 0;
    virtual void stopping() = 0;
};

}  // namespace wend
