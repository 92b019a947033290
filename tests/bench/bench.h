#pragma once

#include <QStringList>
#include <chrono>
#include <functional>
#include <span>

#include "wend/base/failure.h"
#include "wend/base/setting.h"

namespace wend {

using Words = std::span<char*>;

// The subjects. `main.cpp` says what each measures, and which words it takes.
void bench_peers(Words words);
void bench_edits(Words words);
void bench_pauses(Words words);
void bench_scaling(Words words);
void bench_growth(Words words);
void bench_threads(Words words);
void bench_export(Words words);
void bench_frames(Words words);
void bench_cycles(Words words);
void bench_mazes(Words words);
void bench_roads(Words words);
void bench_photos(Words words);
void bench_pictures(Words words);

/// Gives the first word to the first setting, and so on.
void take_words(Words words, const Settings& settings);

/// The last line that a program prints, to either stream.
QByteArray last_line_of(const QString& program, const QStringList& arguments);

template <typename Work>
double seconds_for(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

struct Cost {
    double seconds;
    double mebibytes;  ///< At its peak, beyond what the process held before.
};

/// The quickest of at least three runs, each from a heap with no spare pages. Needs Linux.
[[nodiscard]] Cost cost_of(const std::function<void()>& work);

}  // namespace wend
