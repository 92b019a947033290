#include "alignment/least_squares.h"

#include <algorithm>

namespace wend {

void LeastSquares::Quadratic::add(double weight, double value, std::span<const Slope> slopes) {
    constant += weight * value * value;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const auto [row, slope] = slopes[i];
        right_side[row] -= weight * slope * value;
        for (const Slope& other : slopes.subspan(i)) {
            squares[row][other.unknown - row] += weight * slope * other.slope;
        }
    }
}

double LeastSquares::Quadratic::at(const std::vector<double>& unknowns) const {
    double sum = constant;
    for (std::size_t row = 0; row + band < squares.size(); ++row) {
        double half = squares[row][0] * unknowns[row] / 2.0 - right_side[row];
        for (std::size_t column = 1; column < band; ++column) {
            half += squares[row][column] * unknowns[row + column];
        }
        sum += 2.0 * half * unknowns[row];
    }
    return sum;
}

/// This is Gaussian elimination. It needs no pivoting, because the matrix is positive definite.
std::vector<double> LeastSquares::Quadratic::lowest_point() && {
    const std::size_t count = squares.size() - band;
    for (std::size_t row = 0; row < count; ++row) {
        const std::array<double, band> pivots = squares[row];
        const double reciprocal = 1.0 / pivots[0];
#pragma GCC unroll 8
        for (std::size_t below = 1; below < band; ++below) {
            const double factor = pivots[below] * reciprocal;
#pragma GCC unroll 8
            for (std::size_t column = below; column < band; ++column) {
                squares[row + below][column - below] -= factor * pivots[column];
            }
            right_side[row + below] -= factor * right_side[row];
            squares[row][below] = factor;
        }
        right_side[row] *= reciprocal;
    }
    for (std::size_t row = count; row-- > 0;) {
        double rest = right_side[row];
        for (std::size_t column = band - 1; column > 0; --column) {
            rest -= squares[row][column] * right_side[row + column];
        }
        right_side[row] = rest;
    }
    return std::move(right_side);
}

void LeastSquares::add(double weight, double value, std::initializer_list<Slope> slopes) {
    always_.add(weight, value, slopes);
}

void LeastSquares::add(double weight, double value, std::initializer_list<Slope> slopes,
                       Range range) {
    Limit& limit = limits_.emplace_back(Limit{weight, value, range, {}, slopes.size()});
    std::ranges::copy(slopes, limit.slopes.begin());
}

double LeastSquares::Limit::value_at(const std::vector<double>& unknowns) const {
    double sum = value;
    for (const auto [unknown, slope] : slopes) {
        sum += slope * unknowns[unknown];
    }
    return sum;
}

double LeastSquares::cost_at(const std::vector<double>& unknowns, Violations& violated) const {
    violated.clear();
    double cost = always_.at(unknowns);
    for (const Limit& limit : limits_) {
        if (const double value = limit.value_at(unknowns);
            value <= limit.range.low || value >= limit.range.high) {
            const double bound = std::clamp(value, limit.range.low, limit.range.high);
            cost += limit.weight * (value - bound) * (value - bound);
            violated.emplace_back(&limit, bound);
        }
    }
    return cost;
}

std::vector<double> LeastSquares::solve(int rounds) const {
    std::vector<double> unknowns(always_.right_side.size());
    std::vector<double> tried(unknowns.size());
    Violations violated;
    double cost = cost_at(unknowns, violated);
    for (int round = 0; round < rounds; ++round) {
        Quadratic active = always_;
        for (const auto& [limit, bound] : violated) {
            active.add(limit->weight, limit->value - bound, {limit->slopes.data(), limit->count});
        }
        const std::vector<double> goal = std::move(active).lowest_point();

        // The full step may violate a limit that was not active, so it is halved until the cost
        // falls.
        double share = 2.0;
        double cost_tried = 0.0;
        do {
            share /= 2.0;
            for (std::size_t i = 0; i < tried.size(); ++i) {
                tried[i] = unknowns[i] + share * (goal[i] - unknowns[i]);
            }
            cost_tried = cost_at(tried, violated);
        } while (cost_tried > cost && share > 1e-3);
        std::swap(unknowns, tried);
        if (share == 1.0 && cost - cost_tried < 1e-4 * cost) {
            break;
        }
        cost = cost_tried;
    }
    unknowns.resize(unknowns.size() - band);
    return unknowns;
}

}  // namespace wend
