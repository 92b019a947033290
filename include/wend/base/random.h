#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wend {

/// SplitMix64's finaliser (Steele, Lea and Flood, 2014): every bit of the result depends on every
/// bit of `value`.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31U);
}

/// SplitMix64 with range mappings of our own, because the standard distributions differ from one
/// library to the next and a seed must mean the same maze everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15ULL); }

    /// Returns a number from 0 up to but excluding `count`, which must fit in 32 bits.
    template <typename Whole>
    Whole below(Whole count) {
        return static_cast<Whole>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    /// Returns a number from 0 up to but excluding 1.
    float unit() { return static_cast<float>(next() >> 40U) * 0x1P-24F; }
    float between(float low, float high) { return low + (high - low) * unit(); }
    bool chance(float probability) { return unit() < probability; }

    template <typename T>
    void shuffle(std::span<T> items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

/// Returns an unpredictable seed that is short enough to write down.
[[nodiscard]] std::uint64_t fresh_seed();

}  // namespace wend
