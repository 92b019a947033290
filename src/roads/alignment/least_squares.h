#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <vector>

namespace wend {

/// A sum of squares over unknowns that each meet only their near neighbours. Each term is linear
/// in the unknowns, and costs the square of how far it lies outside its range.
class LeastSquares {
public:
    /// The unknowns of one term are fewer than this apart.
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

    /// `value` is the term's while the unknowns are zero. It has at most four slopes, in the order
    /// of their unknowns.
    void add(double weight, double value, std::initializer_list<Slope> slopes, Range range);
    void add(double weight, double value, std::initializer_list<Slope> slopes);

    /// Up to `rounds` of Newton's method. Every unknown must have a term with no range.
    [[nodiscard]] std::vector<double> solve(int rounds) const;

private:
    /// A sum of squares, multiplied out.
    struct Quadratic {
        /// Rows of zeros at the end spare every loop a test for it.
        explicit Quadratic(int unknowns) : squares(unknowns + band), downhill(unknowns + band) {}

        void add(double weight, double value, std::span<const Slope> slopes);
        [[nodiscard]] double at(const std::vector<double>& unknowns) const;
        [[nodiscard]] std::vector<double> lowest_point() &&;

        std::vector<std::array<double, band>> squares;  ///< Row i holds those from column i on.
        std::vector<double> downhill;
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

    /// `broken` is given the limits that do not hold there, each with the bound that it passes.
    using Breaches = std::vector<std::pair<const Limit*, double>>;
    double cost_at(const std::vector<double>& unknowns, Breaches& broken) const;

    Quadratic always_;
    std::vector<Limit> limits_;
};

}  // namespace wend
