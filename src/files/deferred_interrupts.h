#pragma once

namespace wend {

/// While any of these lives, on any thread, Ctrl-C and other requests to stop the program wait. The
/// last one to be destroyed delivers them.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts();
};

}  // namespace wend
