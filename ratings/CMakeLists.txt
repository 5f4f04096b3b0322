arena_library(ratings PRIVATE Boost::headers Eigen3::Eigen Threads::Threads)
target_compile_definitions(arena_ratings PRIVATE EIGEN_NO_DEBUG)
