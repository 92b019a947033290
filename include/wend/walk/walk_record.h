#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "wend/walk/pose.h"

namespace wend {

enum class WalkEvent : std::uint8_t { none, teleport, goal };

/// A walk as a CSV file, which docs/headset.md describes. Each row is written out as it comes, so
/// that a crash loses nothing.
class WalkRecord {
public:
    /// Throws a Failure if the file exists, or cannot be made.
    explicit WalkRecord(std::filesystem::path path);

    /// Removes the file if it has no rows.
    ~WalkRecord();

    void add(double seconds, const Pose& head, WalkEvent event);

private:
    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    bool has_rows_ = false;
};

}  // namespace wend
