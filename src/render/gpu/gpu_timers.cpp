#include "gpu/gpu_timers.h"

#include <numeric>
#include <utility>

namespace wend {
namespace {

constexpr std::uint32_t stamp_count = pass_names.size() + 1;

/// After a multiview pass has ended, Mesa 25.0's lavapipe still writes a timestamp for each view.
/// So each frame has a spare query after its last.
constexpr std::uint32_t stamp_stride = stamp_count + 1;

template <std::size_t count>
std::array<std::uint64_t, count> results_of(const vk::raii::QueryPool& pool, std::uint32_t first) {
    return pool
        .getResult<std::array<std::uint64_t, count>>(
            first, count, sizeof(std::uint64_t),
            vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait)
        .second;
}

}  // namespace

GpuTimers::GpuTimers(const Gpu& gpu)
    : nanoseconds_a_tick_(gpu.physical.getProperties().limits.timestampPeriod),
      tick_bits_(gpu.physical.getQueueFamilyProperties().at(gpu.queue_family).timestampValidBits) {
    if (tick_bits_ > 0) {
        timestamps_ = gpu.device.createQueryPool({.queryType = vk::QueryType::eTimestamp,
                                                  .queryCount = frames_in_flight * stamp_stride});
    }
    if (gpu.physical.getFeatures().pipelineStatisticsQuery == VK_TRUE) {
        fragments_ = gpu.device.createQueryPool(
            {.queryType = vk::QueryType::ePipelineStatistics,
             .queryCount = frames_in_flight,
             .pipelineStatistics = vk::QueryPipelineStatisticFlagBits::eFragmentShaderInvocations});
    }
}

void GpuTimers::begin_frame(const Commands& commands) {
    passes_ended_ = 0;
    slot_ = static_cast<std::uint32_t>(commands.slot);
    if (timestamps_) {
        if (std::exchange(is_written_.at(slot_), true)) {
            const std::array passes = milliseconds_of(slot_);
            finished_ = std::reduce(passes.begin(), passes.end());
        }
        commands.resetQueryPool(**timestamps_, slot_ * stamp_stride, stamp_stride);
        commands.writeTimestamp2(use::Stage::eAllCommands, **timestamps_, slot_ * stamp_stride);
    }
    if (fragments_) {
        commands.resetQueryPool(**fragments_, slot_, 1);
        commands.beginQuery(**fragments_, slot_, {});
    }
}

void GpuTimers::end_pass(const Commands& commands) {
    ++passes_ended_;
    if (timestamps_) {
        commands.writeTimestamp2(use::Stage::eAllCommands, **timestamps_,
                                 slot_ * stamp_stride + passes_ended_);
    }
    if (fragments_ && passes_ended_ == pass_names.size()) {
        commands.endQuery(**fragments_, slot_);
    }
}

std::array<double, pass_names.size()> GpuTimers::milliseconds_of(std::uint32_t slot) const {
    const std::array stamps = results_of<stamp_count>(*timestamps_, slot * stamp_stride);
    std::array<double, pass_names.size()> milliseconds{};
    for (std::size_t pass = 0; pass < milliseconds.size(); ++pass) {
        const std::uint64_t ticks =
            (stamps[pass + 1] - stamps[pass]) & (~0ULL >> (64 - tick_bits_));
        milliseconds[pass] = 1e-6 * nanoseconds_a_tick_ * static_cast<double>(ticks);
    }
    return milliseconds;
}

void GpuTimers::read_into(FrameFigures& figures) const {
    if (timestamps_) {
        figures.milliseconds = milliseconds_of(slot_);
    }
    if (fragments_) {
        figures.fragments = results_of<1>(*fragments_, slot_).front();
    }
}

}  // namespace wend
