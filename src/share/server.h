#pragma once

#include <memory>
#include <string>

#include "wend/share/service.h"

namespace wend {

inline constexpr std::size_t longest_message = 1024;  ///< Bytes.

/// Speaks HTTPS and WebSockets to whoever has the secret, and bounds the time and the memory that
/// any client can take.
class Server {
public:
    struct Listener {
        std::string address;
        int port;
        std::string certificate;
        std::string key;
        std::string secret;
    };

    /// `service` must outlive it. Throws a Failure if it cannot listen.
    Server(const Listener& listener, Service& service);
    ~Server();

    [[nodiscard]] int port() const;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace wend
