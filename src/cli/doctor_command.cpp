#include <fmt/core.h>

#include "wend/files/pictures.h"
#include "wend/render/probe.h"
#include "wend/xr/probe.h"

#include "command.h"

namespace wend {
namespace {

Status run_doctor() {
    fmt::print("Vulkan:   {}\n", probe_vulkan().description);
    fmt::print("OpenXR:   {}\n", probe_headset().description);
    fmt::print("Pictures: {}\n", picture_formats().join(' ').toStdString());
    return Status::done;
}

}  // namespace

void add_doctor_command(const Command& program) {
    program.subcommand("doctor", "Say what was found of Vulkan, OpenXR and picture formats")
        .runs(run_doctor, "doctor");
}

}  // namespace wend
