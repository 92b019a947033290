#include "roads/least_squares.h"

#include <algorithm>

namespace wend {
namespace {

/// Row i holds the entries from column i on.
using Banded = std::vector<std::array<double, LeastSquares::band>>;

/// Gaussian elimination, which a positive definite matrix needs no pivoting for.
std::vector<double> solved(Banded matrix, std::vector<double> values) {
    const auto width_of = [&](std::size_t row) {
        return std::min<std::size_t>(LeastSquares::band, matrix.size() - row);
    };
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        for (std::size_t below = 1; below < width_of(row); ++below) {
            const double factor = matrix[row][below] / matrix[row][0];
            for (std::size_t column = below; column < LeastSquares::band; ++column) {
                matrix[row + below][column - below] -= factor * matrix[row][column];
            }
            values[row + below] -= factor * values[row];
        }
    }
    for (std::size_t row = matrix.size(); row-- > 0;) {
        for (std::size_t column = 1; column < width_of(row); ++column) {
            values[row] -= matrix[row][column] * values[row + column];
        }
        values[row] /= matrix[row][0];
    }
    return values;
}

}  // namespace

void LeastSquares::add(double weight, double value, std::initializer_list<Slope> slopes,
                       Range range) {
    Term& term = terms_.emplace_back(Term{weight, value, range, {}, slopes.size()});
    std::ranges::copy(slopes, term.slopes.begin());
}

double LeastSquares::Term::excess_at(const std::vector<double>& unknowns) const {
    double sum = value;
    for (std::size_t i = 0; i < count; ++i) {
        sum += slopes[i].slope * unknowns[slopes[i].unknown];
    }
    return sum - std::min(std::max(sum, range.low), range.high);
}

double LeastSquares::cost_at(const std::vector<double>& unknowns) const {
    double cost = 0.0;
    for (const Term& term : terms_) {
        const double excess = term.excess_at(unknowns);
        cost += term.weight * excess * excess;
    }
    return cost;
}

std::vector<double> LeastSquares::newton_step(const std::vector<double>& unknowns) const {
    Banded hessian(unknowns_);
    std::vector<double> downhill(unknowns_);
    for (const Term& term : terms_) {
        const double excess = term.excess_at(unknowns);
        if (excess == 0.0 && term.range.low < term.range.high) {
            continue;
        }
        for (std::size_t i = 0; i < term.count; ++i) {
            const auto [row, slope] = term.slopes[i];
            downhill[row] -= term.weight * slope * excess;
            for (std::size_t j = i; j < term.count; ++j) {
                hessian[row][term.slopes[j].unknown - row] +=
                    term.weight * slope * term.slopes[j].slope;
            }
        }
    }
    return solved(std::move(hessian), std::move(downhill));
}

std::vector<double> LeastSquares::solve(int rounds) const {
    std::vector<double> unknowns(unknowns_);
    std::vector<double> tried(unknowns_);
    double cost = cost_at(unknowns);
    for (int round = 0; round < rounds; ++round) {
        // A whole step may run into a range that it knew nothing of.
        const std::vector<double> step = newton_step(unknowns);
        double share = 2.0;
        double cost_tried = 0.0;
        do {
            share /= 2.0;
            for (std::size_t i = 0; i < tried.size(); ++i) {
                tried[i] = unknowns[i] + share * step[i];
            }
            cost_tried = cost_at(tried);
        } while (cost_tried > cost && share > 1e-3);
        std::swap(unknowns, tried);
        if (share == 1.0 && cost - cost_tried < 1e-4 * cost) {
            break;
        }
        cost = cost_tried;
    }
    return unknowns;
}

}  // namespace wend
