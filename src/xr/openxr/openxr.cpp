#include "openxr/openxr.h"

#include <string>

#include <openxr/openxr_reflection.h>

namespace wend {
namespace {

/// This replaces `xrResultToString`, which needs an instance, because making the instance is often
/// what failed.
std::string name_of(XrResult result) {
#define WEND_NAME_CASE(name, value) \
    case name:                      \
        return #name;
    switch (result) { XR_LIST_ENUM_XrResult(WEND_NAME_CASE) }
#undef WEND_NAME_CASE
    return std::to_string(result);
}

}  // namespace

Failure headset_lost() {
    return system_failure(
        "The headset was lost. Check its cable, start its software again, and then go back in.");
}

void check(XrResult result, std::string_view task) {
    if (result == XR_ERROR_INSTANCE_LOST || result == XR_ERROR_SESSION_LOST) {
        throw headset_lost();
    }
    if (XR_FAILED(result)) {
        throw system_failure(
            "The OpenXR runtime could not {} ({}). Restart the headset's software, and try again.",
            translated(task), name_of(result));
    }
}

}  // namespace wend
