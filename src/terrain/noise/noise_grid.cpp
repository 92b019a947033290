// On a grid, the rows between two lattice lines share their gradients. So a vector of columns walks
// down the rows with its four corners in registers, and hashes again only where it crosses a line.

#include <algorithm>
#include <vector>

#include "noise/gradients.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/noise_grid.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace wend::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t most_lanes = 16;
constexpr std::size_t band_rows = 64;

using Floats = hn::CappedTag<float, most_lanes>;
using Words = hn::RebindToUnsigned<Floats>;
using Vector = hn::Vec<Floats>;

/// One octave along one axis: where each column or row lies in the lattice.
struct OctaveAxis {
    /// The lattice line before each, multiplied by the axis's prime.
    std::vector<std::uint32_t> lines;

    std::vector<float> fractions;
    std::vector<float> fades;
    std::uint32_t key = 0;
    float share = 0.0F;
};

/// The arrays are padded to a whole number of vectors.
std::vector<OctaveAxis> octave_axes_of(std::span<const float> places, int axis,
                                       const Octaves& octaves) {
    const std::size_t size = places.size() + most_lanes;
    std::vector entries(octaves.count,
                        OctaveAxis{std::vector<std::uint32_t>(size), std::vector<float>(size),
                                   std::vector<float>(size)});
    for (std::size_t i = 0; i < places.size(); ++i) {
        auto entry = entries.begin();
        const auto record = [&](glm::vec2 at, std::uint32_t key, float share) {
            const int cell = cell_of(at[axis]);
            entry->lines[i] =
                static_cast<std::uint32_t>(cell) * (axis == 0 ? column_prime : row_prime);
            entry->fractions[i] = at[axis] - static_cast<float>(cell);
            entry->fades[i] = quintic_fade(entry->fractions[i]);
            entry->key = key;
            entry++->share = share;
        };
        for_each_octave(glm::vec2(places[i]), octaves, record);
    }
    return entries;
}

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vector mix(Vector a, Vector b, Vector share) {
    return hn::Add(hn::Mul(a, hn::Sub(all(1.0F), share)), hn::Mul(b, share));
}

/// The noise from one corner is `across`, plus `slope` times the distance down from that corner.
HWY_INLINE void hash_corner(hn::Vec<Words> columns, std::uint32_t row, Vector within,
                            Vector& across, Vector& slope) {
    auto bits = hn::Xor(columns, hn::Set(Words(), row));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)), hn::Set(Words(), first_mixer));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<13>(bits)), hn::Set(Words(), second_mixer));
    const auto halves = hn::BitCast(hn::RebindToSigned<Floats>(), bits);
    across =
        hn::Mul(hn::ConvertTo(Floats(), hn::ShiftRight<16>(hn::ShiftLeft<16>(halves))), within);
    slope = hn::ConvertTo(Floats(), hn::ShiftRight<16>(halves));
}

/// A strip is one vector wide and one band high, which is small enough to stay in the L1 cache.
struct Strip {
    glm::ivec2 first;
    std::size_t rows;
    alignas(64) std::array<float, band_rows * most_lanes> sums;
    alignas(64) std::array<float, band_rows * most_lanes> exposures;
};

template <Crests crests>
void add_octave(Strip& strip, const OctaveAxis& columns, const OctaveAxis& rows) {
    const auto west = hn::LoadU(Words(), &columns.lines[strip.first.x]);
    const auto east = hn::Add(west, hn::Set(Words(), column_prime));
    const Vector from_west = hn::LoadU(Floats(), &columns.fractions[strip.first.x]);
    const Vector from_east = hn::Sub(from_west, all(1.0F));
    const Vector fade = hn::LoadU(Floats(), &columns.fades[strip.first.x]);
    const std::span lines = std::span(rows.lines).subspan(strip.first.y, strip.rows);
    const std::span fractions = std::span(rows.fractions).subspan(strip.first.y);
    const std::span fades = std::span(rows.fades).subspan(strip.first.y);
    const Vector share = all(rows.share);

    for (std::size_t y = 0; y < lines.size();) {
        const std::uint32_t line = lines[y];
        Vector nw;
        Vector nw_slope;
        Vector ne;
        Vector ne_slope;
        Vector sw;
        Vector sw_slope;
        Vector se;
        Vector se_slope;
        hash_corner(west, rows.key ^ line, from_west, nw, nw_slope);
        hash_corner(east, rows.key ^ line, from_east, ne, ne_slope);
        hash_corner(west, rows.key ^ (line + row_prime), from_west, sw, sw_slope);
        hash_corner(east, rows.key ^ (line + row_prime), from_east, se, se_slope);
        for (; y < lines.size() && lines[y] == line; ++y) {
            const Vector from_north = all(fractions[y]);
            const Vector from_south = all(fractions[y] - 1.0F);
            const Vector north = mix(hn::Add(nw, hn::Mul(nw_slope, from_north)),
                                     hn::Add(ne, hn::Mul(ne_slope, from_north)), fade);
            const Vector south = mix(hn::Add(sw, hn::Mul(sw_slope, from_south)),
                                     hn::Add(se, hn::Mul(se_slope, from_south)), fade);
            // NOLINTNEXTLINE(misc-const-correctness): sharp crests change it.
            Vector noise = hn::Mul(mix(north, south, all(fades[y])), all(gradient_unit));
            if constexpr (crests == Crests::sharp) {
                float* const exposure = &strip.exposures[y * most_lanes];
                const Vector crest = hn::Max(hn::Sub(all(1.0F), hn::Abs(noise)), all(0.0F));
                noise = hn::Mul(hn::Mul(crest, crest), hn::Load(Floats(), exposure));
                hn::Store(hn::Min(hn::Add(all(0.25F), hn::Mul(all(1.5F), noise)), all(1.0F)),
                          Floats(), exposure);
            }
            float* const sum = &strip.sums[y * most_lanes];
            hn::Store(hn::Add(hn::Load(Floats(), sum), hn::Mul(noise, share)), Floats(), sum);
        }
    }
}

void fill_grid(Grid<float>& grid, std::span<const float> xs, std::span<const float> ys,
               const Octaves& octaves, Crests crests) {
    const std::vector<OctaveAxis> columns = octave_axes_of(xs, 0, octaves);
    const std::vector<OctaveAxis> rows = octave_axes_of(ys, 1, octaves);
    const bool sharp = crests == Crests::sharp;
    const std::size_t lanes = hn::Lanes(Floats());
    Strip strip{};
    for (std::size_t y = 0; y < ys.size(); y += band_rows) {
        strip.rows = std::min(band_rows, ys.size() - y);
        for (std::size_t x = 0; x < xs.size(); x += lanes) {
            strip.first = glm::ivec2(x, y);
            strip.sums.fill(0.0F);
            strip.exposures.fill(1.0F);
            for (std::size_t octave = 0; octave < rows.size(); ++octave) {
                (sharp ? add_octave<Crests::sharp>
                       : add_octave<Crests::round>)(strip, columns[octave], rows[octave]);
            }
            for (std::size_t row = 0; row < strip.rows; ++row) {
                float* const sum = &strip.sums[row * most_lanes];
                hn::Store(hn::Mul(hn::Load(Floats(), sum), all(sharp ? 1.0F : fractal_gain)),
                          Floats(), sum);
                hn::SafeCopyN(std::min(lanes, xs.size() - x), Floats(), sum,
                              &grid[glm::ivec2(x, y + row)]);
            }
        }
    }
}

}  // namespace
}  // namespace wend::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace wend {

HWY_EXPORT(fill_grid);

Grid<float> noise_grid(std::span<const float> xs, std::span<const float> ys, const Octaves& octaves,
                       Crests crests) {
    Grid<float> grid(glm::ivec2(xs.size(), ys.size()));
    HWY_DYNAMIC_DISPATCH(fill_grid)(grid, xs, ys, octaves, crests);
    return grid;
}

}  // namespace wend

#endif
