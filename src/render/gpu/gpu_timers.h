#pragma once

#include "wend/render/frame_figures.h"

#include "gpu/resources.h"

namespace wend {

/// Has the device time each pass of a frame, and count its fragments.
class GpuTimers {
public:
    explicit GpuTimers(const Gpu& gpu);

    /// Both are recorded outside any pass: the second once for each of `pass_names`.
    void begin_frame(const Commands& commands);
    void end_pass(const Commands& commands);

    /// The whole time of the newest frame that is known to be finished. It never waits.
    [[nodiscard]] std::optional<double> finished_milliseconds() const { return finished_; }

    /// Waits for the last frame, which must have been submitted.
    void read_into(FrameFigures& figures) const;

private:
    [[nodiscard]] std::array<double, pass_names.size()> milliseconds_of(std::uint32_t slot) const;

    double nanoseconds_a_tick_;
    std::uint32_t tick_bits_;
    std::optional<vk::raii::QueryPool> timestamps_;
    std::optional<vk::raii::QueryPool> fragments_;
    std::uint32_t passes_ended_ = 0;
    std::uint32_t slot_ = 0;
    PerFrame<bool> is_written_{};
    std::optional<double> finished_;
};

}  // namespace wend
