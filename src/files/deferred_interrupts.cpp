#include "deferred_interrupts.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

// Blocking the signals would not do: they would be delivered to another of our threads.

namespace wend {
namespace {

#ifdef _WIN32
constexpr std::array interrupts{SIGINT, SIGTERM, SIGBREAK};
#else
constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

std::mutex deferral_mutex;
int deferrals = 0;
std::array<void (*)(int), interrupts.size()> usual_handlers;
std::atomic<int> pending_interrupt = 0;

void note_interrupt(int interrupt) {
    pending_interrupt = interrupt;
}

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
    const std::scoped_lock lock(deferral_mutex);
    if (deferrals++ == 0) {
        for (std::size_t i = 0; i < interrupts.size(); ++i) {
            usual_handlers.at(i) = std::signal(interrupts.at(i), note_interrupt);
        }
    }
}

DeferredInterrupts::~DeferredInterrupts() {
    const std::scoped_lock lock(deferral_mutex);
    if (--deferrals == 0) {
        for (std::size_t i = 0; i < interrupts.size(); ++i) {
            std::signal(interrupts[i], usual_handlers[i]);
        }
        if (const int interrupt = pending_interrupt.exchange(0); interrupt != 0) {
            std::raise(interrupt);
        }
    }
}

}  // namespace wend
