#pragma once

#include <cmath>
#include <cstdint>

#include "wend/base/grid.h"

namespace wend {

/// An sRGB colour, in the byte order of an RGBA8 image.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Colour&) const = default;
};

/// The pixels are upright, with the top row first.
using Picture = Grid<Colour>;
using GreyPicture = Grid<std::uint8_t>;

/// No picture that is read or written may have more pixels than this.
inline constexpr std::int64_t max_picture_pixels = 256'000'000;

/// Converts a share from 0 to 1 into a byte from 0 to 255.
[[nodiscard]] inline std::uint8_t byte_of(float share) {
    return static_cast<std::uint8_t>(std::floor(255.0F * std::clamp(share, 0.0F, 1.0F) + 0.5F));
}

}  // namespace wend
