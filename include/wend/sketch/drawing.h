#pragma once

#include <memory>
#include <vector>

#include "wend/sketch/reading.h"

namespace wend {

/// A picture of a maze. Its readings take a second or two, so they are made when they are first
/// asked for, and all copies share them. Any thread may ask.
class Drawing {
public:
    Drawing() : Drawing(Picture()) {}

    /// `picture` must be opaque. A photograph is reduced to at most 2048 pixels a side, which keeps
    /// projects small; an exact picture is left as it is.
    explicit Drawing(Picture picture);

    [[nodiscard]] const Picture& picture() const;

    /// Whether it was made in a program and not photographed, so that every pixel is deliberate.
    [[nodiscard]] bool is_exact() const;

    /// The best reading of this kind. If there is none, the result has no outline.
    [[nodiscard]] const Reading& reading(Extraction extraction = Extraction::automatic,
                                         Ink ink = Ink::automatic) const;

    /// The readings that are worth offering, beginning with the one that `reading()` gives.
    [[nodiscard]] std::vector<Reading> readings() const;

    bool operator==(const Drawing& other) const;

private:
    struct State;

    std::shared_ptr<State> state_;
};

}  // namespace wend
