import type { BoardProps, GameModule } from "../renderer";

function Board({ view }: BoardProps<unknown>) {
  return <pre>{JSON.stringify(view, null, 2)}</pre>;
}

function Emblem() {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="6" y="6" width="36" height="36" rx="9" fill="var(--accent)" />
      {[15, 24, 33].map((at) => (
        <circle key={at} cx={at} cy={at} r="3.5" fill="var(--on-accent)" />
      ))}
    </svg>
  );
}

export function fallbackModule(game: string): GameModule {
  return {
    title: { en: game, zh: game },
    blurb: { en: "", zh: "" },
    rules: [],
    Emblem,
    Board,
    turnMs: 600,
    reasons: {},
    describe: (action) => action,
    options: {},
  };
}
