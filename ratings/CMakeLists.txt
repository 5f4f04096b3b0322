arena_library(ratings PRIVATE Boost::headers Eigen3::Eigen)
