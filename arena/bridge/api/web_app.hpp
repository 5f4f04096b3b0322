#pragma once

#include "arena/bridge/settings.hpp"

namespace arena::bridge {

/// One of the web app's files, with the policy that confines it. Throws a Refusal if there is none.
HttpResponse web_app_file(const Settings& settings, const Target& target);

}  // namespace arena::bridge
