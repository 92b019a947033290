// Stands in for base/parallel.cpp under the thread sanitizer, which cannot see how oneTBB hands
// work from one thread to another.

#include <atomic>
#include <future>

#include "wend/base/parallel.h"

namespace wend {
namespace {

std::atomic<int> most_threads = 2;

}  // namespace

void parallel_for(int count, const std::function<void(int)>& work) {
    const auto do_every = [&](int stride, int first) {
        for (int index = first; index < count; index += stride) {
            work(index);
        }
    };
    if (count < 2 || most_threads == 1) {
        do_every(1, 0);
        return;
    }
    // Neighbours are the likeliest to share something, so they go to different threads.
    std::future<void> odd = std::async(std::launch::async, do_every, 2, 1);
    do_every(2, 0);
    odd.get();
}

void limit_threads(int count) {
    most_threads = count;
}

}  // namespace wend
