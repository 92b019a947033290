#include "server.h"

#include <deque>
#include <map>
#include <thread>

#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>

#include "wend/base/failure.h"

#include "secrets.h"

namespace wend {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;
using TlsStream = beast::ssl_stream<beast::tcp_stream>;
using HttpRequest = http::request<http::empty_body>;

// One type of handler, where each lambda would be its own, keeps down what is compiled.
using Handler = std::function<void(beast::error_code, std::size_t)>;

constexpr int most_connections = 768;
constexpr int most_connections_an_address = 256;
constexpr std::size_t most_queued_bytes = 1U << 18U;

// A page sends 15 messages a second, and those of a stalled network arrive together.
constexpr float messages_a_second = 60.0F;
constexpr float message_burst = 400.0F;

/// What all the connections of one server have in common.
struct Listening {
    Service& service;
    std::string secret;
    std::map<asio::ip::address, int> connections;
    int total = 0;
};

/// Counts a connection for as long as it lives.
class Admission {
public:
    Admission(Listening& listening, asio::ip::address address)
        : listening_(listening), address_(std::move(address)) {
        ++listening.total;
        ++listening.connections[address_];
    }
    Admission(const Admission&) = delete;
    Admission& operator=(const Admission&) = delete;
    ~Admission() {
        --listening_.total;
        if (--listening_.connections[address_] == 0) {
            listening_.connections.erase(address_);
        }
    }

    [[nodiscard]] bool is_within_limits() const {
        return listening_.total <= most_connections &&
               listening_.connections[address_] <= most_connections_an_address;
    }
    [[nodiscard]] Listening& listening() const { return listening_; }
    [[nodiscard]] const asio::ip::address& address() const { return address_; }

private:
    Listening& listening_;
    asio::ip::address address_;
};

class WebSocketSession : public Socket, public std::enable_shared_from_this<WebSocketSession> {
public:
    WebSocketSession(TlsStream stream, std::unique_ptr<Admission> admission)
        : admission_(std::move(admission)), stream_(std::move(stream)) {}

    void accept(const HttpRequest& request) {
        beast::get_lowest_layer(stream_).expires_never();
        stream_.set_option(beast::websocket::stream_base::timeout{10s, 30s, true});
        stream_.read_message_max(longest_message);
        stream_.auto_fragment(false);
        stream_.async_accept(request, [self = shared_from_this()](beast::error_code error) {
            if (!error) {
                self->read();
            }
        });
    }

    void send(const Text& text, Urgency urgency) override {
        if (is_closing_ || (urgency == Urgency::fleeting && queue_.size() > 4)) {
            return;
        }
        queued_bytes_ += text->size();
        if (queued_bytes_ > most_queued_bytes) {
            cut_off();
            return;
        }
        queue_.push_back(text);
        if (queue_.size() == 1) {
            write();
        }
    }

    void close() override {
        if (!std::exchange(is_closing_, true) && queue_.empty()) {
            write();
        }
    }

    [[nodiscard]] std::string address() const override {
        return admission_->address().is_loopback() ? "" : admission_->address().to_string();
    }

private:
    void cut_off() {
        is_closing_ = true;
        beast::get_lowest_layer(stream_).close();
    }

    /// This is a token bucket.
    bool is_too_frequent() {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<float> elapsed = now - std::exchange(last_message_, now);
        allowance_ =
            std::min(allowance_ + messages_a_second * elapsed.count(), message_burst) - 1.0F;
        return allowance_ < 0.0F;
    }

    void read() {
        stream_.async_read(
            buffer_,
            Handler([this, self = shared_from_this()](beast::error_code error, std::size_t size) {
                Service& service = admission_->listening().service;
                if (error || !stream_.got_text() || is_too_frequent()) {
                    cut_off();
                    service.closed(*this);
                    return;
                }
                if (!is_closing_) {
                    service.received(self,
                                     {static_cast<const char*>(buffer_.cdata().data()), size});
                }
                buffer_.clear();
                read();
            }));
    }

    void write() {
        if (!queue_.empty()) {
            stream_.async_write(
                asio::buffer(*queue_.front()),
                Handler([this, self = shared_from_this()](beast::error_code error, std::size_t) {
                    queued_bytes_ -= queue_.front()->size();
                    queue_.pop_front();
                    error ? cut_off() : write();
                }));
        } else if (is_closing_) {
            stream_.async_close(beast::websocket::close_code::normal,
                                [self = shared_from_this()](beast::error_code) {});
        }
    }

    std::unique_ptr<Admission> admission_;
    beast::websocket::stream<TlsStream, false> stream_;
    beast::flat_buffer buffer_;
    std::deque<Text> queue_;
    std::size_t queued_bytes_ = 0;
    bool is_closing_ = false;
    float allowance_ = message_burst;
    std::chrono::steady_clock::time_point last_message_;
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    HttpSession(tcp::socket socket, asio::ssl::context& tls, std::unique_ptr<Admission> admission)
        : admission_(std::move(admission)), stream_(std::move(socket), tls) {}

    void shake_hands() {
        beast::get_lowest_layer(stream_).expires_after(10s);
        stream_.async_handshake(asio::ssl::stream_base::server,
                                [self = shared_from_this()](beast::error_code error) {
                                    if (!error) {
                                        self->read();
                                    }
                                });
    }

private:
    void read() {
        // A browser sends the cookies of every other server at this address.
        parser_.emplace().header_limit(32 * 1024);
        beast::get_lowest_layer(stream_).expires_after(10s);
        http::async_read(stream_, buffer_, *parser_,
                         Handler([self = shared_from_this()](beast::error_code error, std::size_t) {
                             if (!error) {
                                 self->answer(self->parser_->get());
                             }
                         }));
    }

    void answer(const HttpRequest& request) {
        const Listening& listening = admission_->listening();
        std::string_view path(request.target().data(), request.target().size());
        path = path.substr(0, path.find('?'));
        const std::string root = '/' + listening.secret;
        const bool has_secret = request.method() == http::verb::get &&
                                is_same_secret(path.substr(0, root.size()), root);
        path.remove_prefix(has_secret ? root.size() : 0);
        if (has_secret && path == "/socket" && beast::websocket::is_upgrade(request)) {
            std::make_shared<WebSocketSession>(std::move(stream_), std::move(admission_))
                ->accept(request);
            return;
        }

        const std::optional<Service::Resource> found = has_secret && path.starts_with('/')
                                                           ? listening.service.find(path.substr(1))
                                                           : std::nullopt;
        response_ = {found ? http::status::ok : http::status::not_found, 11};
        body_ = found ? found->bytes
                      : "This link is not right, or is out of date. Ask for a new one.\n";
        if (has_secret && path.empty()) {
            response_.result(http::status::found);
            response_.set(http::field::location, root + '/');
            body_.clear();
        }
        const bool is_blob = found && !found->is_page;
        const char* const text_type = found ? "text/html; charset=utf-8" : "text/plain";
        response_.set(http::field::content_type, is_blob ? "application/octet-stream" : text_type);
        response_.set(http::field::cache_control, "no-store");
        response_.set("Referrer-Policy", "no-referrer");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.keep_alive(has_secret && request.keep_alive());
        response_.body() = {body_.constData(), static_cast<std::size_t>(body_.size())};
        response_.prepare_payload();

        beast::get_lowest_layer(stream_).expires_after(120s);
        http::async_write(
            stream_, response_,
            Handler([self = shared_from_this()](beast::error_code error, std::size_t) {
                if (!error && self->response_.keep_alive()) {
                    self->read();
                }
            }));
    }

    std::unique_ptr<Admission> admission_;
    TlsStream stream_;
    beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::empty_body>> parser_;
    QByteArray body_;  ///< It shares the service's bytes.
    http::response<http::span_body<const char>> response_;
};

}  // namespace

class Server::Loop {
public:
    Loop(const Listener& listener, Service& service) : listening_{service, listener.secret} {
        SSL_CTX_set_min_proto_version(tls_.native_handle(), TLS1_2_VERSION);
        SSL_CTX_set_session_cache_mode(tls_.native_handle(), SSL_SESS_CACHE_OFF);
        tls_.use_certificate(asio::buffer(listener.certificate), asio::ssl::context::pem);
        tls_.use_private_key(asio::buffer(listener.key), asio::ssl::context::pem);
        acceptor_ = tcp::acceptor(events_, {asio::ip::make_address(listener.address),
                                            static_cast<std::uint16_t>(listener.port)});
        port_ = acceptor_.local_endpoint().port();
        accept();
        tick();
        thread_ = std::thread([this] { events_.run(); });
    }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    /// Visitors are given a moment to hear that it is stopping.
    ~Loop() {
        asio::post(events_, [this] {
            listening_.service.stopping();
            acceptor_.close();
            timer_.expires_after(150ms);
            timer_.async_wait([this](beast::error_code) { events_.stop(); });
        });
        thread_.join();
    }

    [[nodiscard]] int port() const { return port_; }

private:
    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept([this](beast::error_code error, tcp::socket socket) {
            is_accepting_ = false;
            if (error) {
                return;  // The system may be out of descriptors, so the next tick tries again.
            }
            std::ignore = socket.set_option(tcp::no_delay(true), error);
            auto admission =
                std::make_unique<Admission>(listening_, socket.remote_endpoint(error).address());
            if (admission->is_within_limits()) {
                std::make_shared<HttpSession>(std::move(socket), tls_, std::move(admission))
                    ->shake_hands();
            }
            accept();
        });
    }

    void tick() {
        timer_.expires_after(Service::tick_interval);
        timer_.async_wait([this](beast::error_code) {
            if (acceptor_.is_open()) {
                listening_.service.tick();
                if (!is_accepting_) {
                    accept();
                }
                tick();
            }
        });
    }

    // Sessions live in the handlers that `events_` holds, and need the two members above it.
    Listening listening_;
    asio::ssl::context tls_{asio::ssl::context::tls_server};
    asio::io_context events_{1};
    tcp::acceptor acceptor_{events_};
    asio::steady_timer timer_{events_};
    bool is_accepting_ = false;
    int port_ = 0;
    std::thread thread_;
};

Server::Server(const Listener& listener, Service& service) {
    try {
        loop_ = std::make_unique<Loop>(listener, service);
    } catch (const boost::system::system_error& error) {
        throw bad_input("Nothing can listen at {}{}, so choose another address or port: {}.",
                        listener.address,
                        listener.port == 0 ? "" : fmt::format(", port {}", listener.port),
                        error.code().message());
    }
}

Server::~Server() = default;

int Server::port() const {
    return loop_->port();
}

}  // namespace wend
