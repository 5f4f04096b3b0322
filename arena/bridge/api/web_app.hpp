#pragma once

#include "arena/bridge/settings.hpp"

namespace arena::bridge {

/// A file of the web app, with the policy that confines it. Throws RequestError if there is none.
HttpResponse web_app_file(const Settings& settings, const Target& target);

}  // namespace arena::bridge
