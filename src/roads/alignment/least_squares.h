#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <vector>

namespace wend {

/// A banded least-squares problem, in which each term involves only a few neighbouring unknowns. A
/// term is linear in the unknowns, and costs the square of how far it lies outside its range.
class LeastSquares {
public:
    /// The indices of one term's unknowns must differ by less than this.
    static constexpr int band = 7;

    struct Slope {
        int unknown;
        double slope;
    };

    struct Range {
        double low;
        double high;
    };

    explicit LeastSquares(int unknowns) : always_(unknowns) {
        limits_.reserve(std::size_t{3} * unknowns);
    }

    /// Adds a term that equals `value` while the unknowns are zero. It may have at most four
    /// slopes, sorted by their unknowns.
    void add(double weight, double value, std::initializer_list<Slope> slopes, Range range);
    void add(double weight, double value, std::initializer_list<Slope> slopes);

    /// Runs up to `rounds` iterations of Newton's method. Every unknown must be in a term that has
    /// no range.
    [[nodiscard]] std::vector<double> solve(int rounds) const;

private:
    /// A sum of squares, expanded into its normal equations.
    struct Quadratic {
        /// The arrays are padded with rows of zeros, so that no loop has to test for their end.
        explicit Quadratic(int unknowns) : squares(unknowns + band), right_side(unknowns + band) {}

        void add(double weight, double value, std::span<const Slope> slopes);
        [[nodiscard]] double at(const std::vector<double>& unknowns) const;
        [[nodiscard]] std::vector<double> lowest_point() &&;

        /// Row i holds the matrix's entries from column i on.
        std::vector<std::array<double, band>> squares;

        std::vector<double> right_side;
        double constant = 0.0;
    };

    /// A term with a range.
    struct Limit {
        double weight;
        double value;
        Range range;
        std::array<Slope, 4> slopes;  ///< Those past `count` are zero.
        std::size_t count;

        [[nodiscard]] double value_at(const std::vector<double>& unknowns) const;
    };

    /// `cost_at` lists the limits that are violated, each with the bound that it passes.
    using Violations = std::vector<std::pair<const Limit*, double>>;
    double cost_at(const std::vector<double>& unknowns, Violations& violated) const;

    Quadratic always_;
    std::vector<Limit> limits_;
};

}  // namespace wend
