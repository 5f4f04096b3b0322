// The fields with which a match or a table is set up.
import { gameModule } from "../games/catalogue";
import { say, sayKnown, type Text } from "../language";
import type { Game, OptionSpec, Options } from "../server/shapes";
import "./fields.css";

export function SeatCountField(props: {
  game: Game;
  value: number;
  onChange(seats: number): void;
}) {
  const { min, max } = props.game.seats;
  if (min === max) return null;
  return (
    <label class="field">
      {say({ en: "Table size", zh: "人数" })}
      <select
        name="seats"
        value={props.value}
        onChange={(event) => props.onChange(Number(event.currentTarget.value))}
      >
        {Array.from({ length: max - min + 1 }, (_, more) => (
          <option key={more}>{min + more}</option>
        ))}
      </select>
    </label>
  );
}

function optionLabel(game: string, option: string): string {
  const text = gameModule(game).options[option];
  return text ? say(text.label) : option;
}

/** Each option's label and value. */
export function optionsInWords(game: string, options: Options): [string, string][] {
  return Object.entries(options).map(([name, value]) => [
    optionLabel(game, name),
    sayKnown(gameModule(game).options[name]?.choices, String(value)),
  ]);
}

/** A game with a module offers the options that it has words for. A plug-in offers them all. */
export function offeredOptions(game: Game): OptionSpec[] {
  const { options } = gameModule(game.name);
  const isWorded = Object.keys(options).length > 0;
  return game.option_specs.filter(({ name }) => !isWorded || Object.hasOwn(options, name));
}

/** `value` holds only what the person has changed. */
export function OptionFields(props: {
  game: Game;
  value: Options;
  onChange(value: Options): void;
}) {
  const { game, value, onChange } = props;
  return (
    <>
      {offeredOptions(game).map((spec) => (
        <OptionField
          key={`${game.name} ${spec.name}`}
          game={game.name}
          spec={spec}
          onChange={(typed) => {
            const { [spec.name]: _, ...rest } = value;
            const given = typeof spec.default === "number" ? Number(typed) : typed;
            onChange(
              typed === "" || given === spec.default ? rest : { ...rest, [spec.name]: given },
            );
          }}
        />
      ))}
    </>
  );
}

function OptionField(props: { game: string; spec: OptionSpec; onChange(typed: string): void }) {
  const { game, spec, onChange } = props;
  const worded = gameModule(game).options[spec.name]?.choices;
  const choices = spec.choices ?? (worded && Object.keys(worded));
  const label = optionLabel(game, spec.name);
  if (choices) {
    return (
      <label class="field" title={spec.help}>
        {label}
        <select name={spec.name} onChange={(event) => onChange(event.currentTarget.value)}>
          {[...new Set([String(spec.default), ...choices])].map((choice) => (
            <option key={choice} value={choice}>
              {sayKnown(worded, choice)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <label class="field" title={spec.help}>
      {label}
      <input
        name={spec.name}
        type={typeof spec.default === "number" ? "number" : "text"}
        min={spec.min}
        max={spec.max}
        defaultValue={String(spec.default)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

const houseBots: Record<string, Text> = {
  random: { en: "random (easy)", zh: "random（简单）" },
  greedy: { en: "greedy (medium)", zh: "greedy（中等）" },
  search: { en: "search (hard)", zh: "search（困难）" },
};

export function BotChoices({ game }: { game: Game }) {
  return (
    <>
      {game.bots.map((bot) => (
        <option key={bot} value={bot}>
          {sayKnown(houseBots, bot)}
        </option>
      ))}
    </>
  );
}
