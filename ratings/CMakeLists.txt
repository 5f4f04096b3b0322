arena_library(ratings PRIVATE Eigen3::Eigen)
