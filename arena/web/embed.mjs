// Writes the C++ that defines web_asset for a folder's files. Usage: node embed.mjs FOLDER OUTPUT
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, output] = process.argv.slice(2);

/** Escapes all but plain ASCII. That includes `?`, which could start a trigraph. */
function literal(bytes) {
  const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${bytes.toString("latin1").replace(/[^ -~]|["\\?]/g, octal)}"`;
}

const cases = readdirSync(folder)
  .sort()
  .map((name) => {
    const bytes = readFileSync(join(folder, name));
    return `  if (name == "${name}") return std::string_view(${literal(bytes)}, ${bytes.length});`;
  });

writeFileSync(
  output,
  `#include "arena/web/assets.hpp"

std::optional<std::string_view> arena::web_asset(std::string_view name) {
${cases.join("\n")}
  return std::nullopt;
}
`,
);
