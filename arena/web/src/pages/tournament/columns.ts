import { entrantKey } from "../../results";
import type { Entrant, Stage } from "../../server/shapes";

/** One table. `scores` has the stage's and then any tie-breaks', and is empty for a bye. */
export type Meeting = { entrant: Entrant; scores: number[]; won: boolean }[];

export interface Column {
  name: string;
  meetings: Meeting[];
}

/**
 * Folds tie-breaks into the stage that they settle. In a knockout it also marks who went on, and
 * puts each table beside the one that its winner went to.
 */
export function columnsOf(stages: Stage[], knockout: boolean, champion?: Entrant): Column[] {
  const columns: Column[] = [];
  for (const { name, tables, byes } of stages) {
    const last = columns.at(-1);
    if (last && name.startsWith(`${last.name}, tie-break`)) {
      const places = new Map(last.meetings.flat().map((one) => [entrantKey(one.entrant), one]));
      for (const entrant of tables.flat())
        places.get(entrantKey(entrant))?.scores.push(entrant.score);
      continue;
    }
    const played = tables.map((table) =>
      table.map((entrant) => ({ entrant, scores: [entrant.score], won: false })),
    );
    const rested = byes.map((entrant) => [{ entrant, scores: [], won: false }]);
    columns.push({ name, meetings: [...played, ...rested] });
  }
  if (knockout) linkUp(columns, champion);
  return columns;
}

function linkUp(columns: Column[], champion: Entrant | undefined): void {
  let wentOn = champion ? [entrantKey(champion)] : [];
  for (const { meetings } of [...columns].reverse()) {
    for (const one of meetings.flat()) one.won = wentOn.includes(entrantKey(one.entrant));
    const place = (meeting: Meeting) =>
      Math.max(...meeting.map(({ entrant }) => wentOn.indexOf(entrantKey(entrant))));
    meetings.sort((a, b) => place(a) - place(b));
    wentOn = meetings.flat().map(({ entrant }) => entrantKey(entrant));
  }
}
