#pragma once

#include <string>
#include <string_view>

namespace wend {

/// Returns 128 random bits, in hexadecimal.
[[nodiscard]] std::string new_secret();

/// Compares in constant time, so that the time taken reveals nothing of the secret.
[[nodiscard]] bool is_same_secret(std::string_view given, std::string_view secret);

/// Both are in PEM, and neither is ever written to a file.
struct Certificate {
    std::string certificate;
    std::string key;
};

[[nodiscard]] Certificate self_signed_certificate(const std::string& address);

}  // namespace wend
