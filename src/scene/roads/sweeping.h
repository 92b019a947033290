#pragma once

#include <functional>
#include <span>

#include "wend/models/mesh.h"
#include "wend/roads/roadway.h"

// Shapes along a road. A profile's points are metres to the right and up, and its outside is on the
// left hand as it is followed.

namespace wend {

/// Draws `profile` along `stations`, with a crease at each sharp corner.
void sweep(Mesh& mesh, const Roadway& way, std::span<const std::size_t> stations,
           const Polyline& profile, const std::function<Colour(std::size_t station)>& colour_at);

/// Adds a slab across the road, from `back` to `front` metres ahead of `station`.
void add_slab(Mesh& mesh, const Station& station, const Ring& outline, float back, float front,
              Colour colour);

/// Completes a symmetric profile from `half`, which is its right side from the top down.
[[nodiscard]] Polyline mirrored(const Polyline& half);

/// Returns a rectangle as a profile, without its last side.
[[nodiscard]] inline Ring oblong(float left, float right, float low, float high) {
    return {{left, low}, {left, high}, {right, high}, {right, low}};
}

/// Returns as few stations from `first` to `last` inclusive as still follow the road's curves
/// closely.
[[nodiscard]] std::vector<std::size_t> stations_between(const Roadway& way, std::size_t first,
                                                        std::size_t last);

}  // namespace wend
