// A game's options in words.
import { gameModule } from "./games/catalogue";
import { say, sayKnown, type Text } from "./language";
import { lookUp } from "./lookUp";
import type { Options } from "./server/shapes";

export function optionLabel(game: string, option: string): string {
  const text = lookUp(gameModule(game).options, option);
  return text ? say(text.label) : option;
}

/** The values that the game's module has words for, if it has any. */
export function optionChoices(game: string, option: string): Record<string, Text> | undefined {
  return lookUp(gameModule(game).options, option)?.choices;
}

/** A value as it is typed, which the server also accepts. */
export function asTyped(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Each option's label and value. */
export function optionsInWords(game: string, options: Options): [string, string][] {
  return Object.entries(options).map(([name, value]) => [
    optionLabel(game, name),
    sayKnown(optionChoices(game, name), asTyped(value)),
  ]);
}
