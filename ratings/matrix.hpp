#pragma once

#include <span>
#include <vector>

namespace arena::ratings {

struct Term {
  int index = 0;
  double value = 0;

  bool operator==(const Term&) const = default;
};

/// The entries of a vector that are not zero, in rising order of index.
using SparseVector = std::span<const Term>;

double dot(SparseVector sparse, std::span<const double> dense);

/// Starts as zeros. Only the lower triangle is kept up, column by column.
class SymmetricMatrix {
 public:
  explicit SymmetricMatrix(int size = 0)
      : size_(size), entries_(static_cast<std::size_t>(size) * size) {}

  int size() const { return size_; }
  double* data() { return entries_.data(); }
  const double* data() const { return entries_.data(); }

  /// Adds `weight` x x'.
  void add_outer(SparseVector x, double weight);

  /// x' A x.
  double quadratic_form(SparseVector x) const;

  /// A few steps of conjugate gradients towards A⁻¹ × `right_side`, for a positive definite A.
  std::vector<double> solve_roughly(std::span<const double> right_side) const;

 private:
  int size_;
  std::vector<double> entries_;
};

/// A positive definite matrix, factored for solving.
class Cholesky {
 public:
  explicit Cholesky(SymmetricMatrix matrix);

  std::vector<double> solve(std::vector<double> right_side) const;
  SymmetricMatrix inverse() const;

 private:
  SymmetricMatrix factor_;
};

/// The product bread × meat × bread. It is left half multiplied, which saves two thirds of the work
/// when little more than its diagonal is read.
class Sandwich {
 public:
  Sandwich() = default;
  Sandwich(SymmetricMatrix bread, SymmetricMatrix meat);

  /// x' A x.
  double quadratic_form(SparseVector x) const;

 private:
  SymmetricMatrix bread_;     ///< With both triangles filled.
  std::vector<double> half_;  ///< T × bread, for the triangular T with T + T' = meat.
};

}  // namespace arena::ratings
