import { fallbackModule } from "./fallback/module";
import type { GameModule } from "./renderer";

/** One line a game, as in `["snake", anyView(snake)]`. */
const modules = new Map<string, GameModule>([]);

/** The game's own module, or one that shows a plug-in's renderer, its text or its JSON. */
export function gameModule(game: string): GameModule {
  let module = modules.get(game);
  if (!module) {
    module = fallbackModule(game);
    modules.set(game, module);
  }
  return module;
}
