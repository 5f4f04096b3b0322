#include "arena/tournament/gallery.hpp"

namespace arena {
namespace {

class EmptyGallery final : public Gallery {
 public:
  std::unique_ptr<MatchObserver> open(const Bill& /*bill*/) override {
    return std::make_unique<MatchObserver>();
  }
  void stored(Id /*match*/) override {}
};

}  // namespace

Gallery& empty_gallery() {
  static EmptyGallery gallery;
  return gallery;
}

}  // namespace arena
