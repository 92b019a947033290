#include "wend/render/validation.h"

#include <cstdio>
#include <cstdlib>
#include <mutex>

#include <fmt/core.h>

namespace wend {
namespace {

std::mutex mutex;
std::vector<std::string> messages;

}  // namespace

bool validation_wanted() {
    const char* value = std::getenv("WEND_VALIDATE");
    return value != nullptr && std::string_view(value) == "1";
}

void report_validation_message(std::string_view message) {
    const std::scoped_lock lock(mutex);
    messages.emplace_back(message);
    fmt::print(stderr, "{}{}\n", validation_prefix, message);
}

std::vector<std::string> validation_messages() {
    const std::scoped_lock lock(mutex);
    return messages;
}

}  // namespace wend
