#pragma once

#include <csignal>

#include <sys/resource.h>

namespace wend {

/// While it lasts, no file can grow past 1 KB.
class FullDisk {
public:
    FullDisk() : usual_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{1024, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, usual_handler_);
    }

private:
    rlimit usual_{};
    void (*usual_handler_)(int);
};

}  // namespace wend
