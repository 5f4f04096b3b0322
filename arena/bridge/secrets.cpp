#include "arena/bridge/secrets.hpp"

#include <sodium.h>

#include "referee/match/digest.hpp"

namespace arena::bridge {

std::string random_token(int length) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  std::string token(length, ' ');
  for (char& letter : token) letter = alphabet[randombytes_uniform(alphabet.size())];
  return token;
}

bool is_same_secret(std::string_view given, std::string_view secret) {
  return digest(given) == digest(secret);
}

}  // namespace arena::bridge
