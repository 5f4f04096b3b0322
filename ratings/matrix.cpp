#include "ratings/matrix.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <Eigen/Cholesky>
#include <Eigen/IterativeLinearSolvers>

namespace arena::ratings {
namespace {

using MatrixView = Eigen::Map<Eigen::MatrixXd>;
using ConstMatrixView = Eigen::Map<const Eigen::MatrixXd>;

MatrixView view(SymmetricMatrix& matrix) { return {matrix.data(), matrix.size(), matrix.size()}; }

ConstMatrixView view(const SymmetricMatrix& matrix) {
  return {matrix.data(), matrix.size(), matrix.size()};
}

/// Solves L L' X = `sides` in place.
void substitute(const Eigen::Ref<const Eigen::MatrixXd>& lower, auto&& sides) {
  lower.triangularView<Eigen::Lower>().solveInPlace(sides);
  lower.transpose().triangularView<Eigen::Upper>().solveInPlace(sides);
}

}  // namespace

double dot(SparseVector sparse, std::span<const double> dense) {
  double sum = 0;
  for (const Term& term : sparse) sum += term.value * dense[term.index];
  return sum;
}

void SymmetricMatrix::add_outer(SparseVector x, double weight) {
  MatrixView entries = view(*this);
  for (std::size_t i = 0; i < x.size(); ++i) {
    const int column = x[i].index;
    const double scale = weight * x[i].value;
    for (const Term& row : x.subspan(i)) entries(row.index, column) += scale * row.value;
  }
}

double SymmetricMatrix::quadratic_form(SparseVector x) const {
  const ConstMatrixView entries = view(*this);
  double sum = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const auto [column, value] = x[i];
    double product = value * entries(column, column);
    for (const Term& row : x.subspan(i + 1)) product += 2 * row.value * entries(row.index, column);
    sum += value * product;
  }
  return sum;
}

std::vector<double> SymmetricMatrix::solve_roughly(std::span<const double> right_side) const {
  const ConstMatrixView entries = view(*this);
  Eigen::ConjugateGradient<Eigen::MatrixXd, Eigen::Lower> solver(entries);
  solver.setMaxIterations(20).setTolerance(1e-4);
  std::vector<double> solution(size_);
  Eigen::VectorXd::Map(solution.data(), size_) =
      solver.solve(Eigen::VectorXd::Map(right_side.data(), size_));
  return solution;
}

Cholesky::Cholesky(SymmetricMatrix matrix) : factor_(std::move(matrix)) {
  MatrixView entries = view(factor_);
  const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> in_place(entries);
  if (in_place.info() != Eigen::Success) throw std::domain_error("matrix is not positive definite");
}

std::vector<double> Cholesky::solve(std::vector<double> right_side) const {
  substitute(view(factor_), MatrixView(right_side.data(), factor_.size(), 1));
  return right_side;
}

SymmetricMatrix Cholesky::inverse() const {
  // A trailing corner of the inverse depends only on that corner of the factor, so the lower
  // triangle costs a third as much as the whole.
  constexpr int strip = 64;
  SymmetricMatrix result(factor_.size());
  view(result).diagonal().setOnes();
  for (int left = factor_.size(); left > 0; left -= strip) {
    substitute(view(factor_).bottomRightCorner(left, left),
               view(result).bottomRightCorner(left, left).leftCols(std::min(strip, left)));
  }
  return result;
}

Sandwich::Sandwich(SymmetricMatrix bread, SymmetricMatrix meat)
    : bread_(std::move(bread)), half_(view(bread_).size()) {
  view(bread_).triangularView<Eigen::StrictlyUpper>() = view(bread_).transpose();
  view(meat).diagonal() /= 2;
  MatrixView(half_.data(), meat.size(), meat.size()).noalias() =
      view(meat).triangularView<Eigen::Lower>() * view(bread_);
}

double Sandwich::quadratic_form(SparseVector x) const {
  const ConstMatrixView half(half_.data(), bread_.size(), bread_.size());
  Eigen::VectorXd left = Eigen::VectorXd::Zero(bread_.size());
  Eigen::VectorXd right = left;
  for (const Term& term : x) {
    left += term.value * view(bread_).col(term.index);
    right += term.value * half.col(term.index);
  }
  return 2 * left.dot(right);
}

}  // namespace arena::ratings
