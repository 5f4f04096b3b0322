// Results in words.
import { listOf } from "./format";
import { gameModule } from "./games/catalogue";
import { say, sayKnown, type Text } from "./language";
import type { Entrant, PlacedSeat } from "./server/shapes";

const faults: Record<string, Text> = {
  timeout: { en: "timeout", zh: "超时" },
  crash: { en: "crash", zh: "崩溃" },
  illegal: { en: "illegal action", zh: "非法操作" },
  malformed: { en: "malformed reply", zh: "回复格式错误" },
  memory: { en: "out of memory", zh: "内存超限" },
  resigned: { en: "resigned", zh: "认输" },
  abandoned: { en: "left", zh: "离场" },
};

const refereeReasons: Record<string, Text> = {
  forfeit: { en: "Forfeit", zh: "判负" },
  imported: { en: "Imported", zh: "导入" },
};

/** A name, with its version after the first. */
export function entrantName({ bot, version }: Entrant): string {
  return version > 1 ? `${bot}@${version}` : bot;
}

export function entrantKey({ bot, version }: Entrant): string {
  return `${bot}@${version}`;
}

export function faultInWords(kind: string): string {
  return sayKnown(faults, kind);
}

/** Why a seat did not finish its match, if it did not. */
export function mishap(seat: PlacedSeat): string | null {
  const kind = seat.departure ?? seat.fault;
  return kind ? faultInWords(kind) : null;
}

export function reasonInWords(game: string, reason: string): string {
  const words = sayKnown({ ...refereeReasons, ...gameModule(game).reasons }, reason);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Whether each seat won. When all rank alike, none did. */
export function winners(ranks: number[]): boolean[] {
  const best = Math.min(...ranks);
  const decided = ranks.some((rank) => rank !== best);
  return ranks.map((rank) => decided && rank === best);
}

/** "greedy wins", "Mei and Kai win" or "A draw". */
export function verdict(names: string[], ranks: number[]): string {
  const won = winners(ranks);
  const winning = names.flatMap((name, seat) => {
    if (!won[seat]) return [];
    const unique = names.indexOf(name) === names.lastIndexOf(name);
    return unique
      ? name
      : say({ en: "{name} (seat {seat})", zh: "{name}（{seat} 号位）" }, { name, seat });
  });
  if (winning.length === 0) return say({ en: "A draw", zh: "平局" });
  return say(
    { en: "{names} {count|wins|win}", zh: "{names} 获胜" },
    { names: listOf(winning), count: winning.length },
  );
}
