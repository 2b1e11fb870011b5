import { dancing, isDone } from '@/domain/competition/schedule';
import { count, spell } from '@/domain/competition/words';
import { inTimeOrder } from '@/domain/floor/agenda';
import { isAllScratched, titleOf } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';

export type Stage = 'decide' | 'floor' | 'coming' | 'release' | 'scratched' | 'done';

export function stageOf(round: Round): Stage {
  const { state, desk } = round;
  if (state === 'marked' || desk?.heldCards) return 'decide';
  if (desk?.unreleased) return 'release';
  if (state === 'running') return 'floor';
  if (isAllScratched(round)) return 'scratched';
  return isDone({ state }) ? 'done' : 'coming';
}

/** A round's situation in a few words. */
export function statusOf(round: Round, letters: Map<string, string>): string {
  const { state, desk, recalled } = round;
  if (desk?.heldCards) return `${count(desk.heldCards, 'card')} to review`;
  if (desk?.unreleased) return 'To release';
  switch (state) {
    case 'running': {
      const late = desk?.panel.filter(({ cardsIn }) => cardsIn < desk.cardsEach) ?? [];
      return `Waiting for ${late
        .map(({ judgeId }) => letters.get(judgeId))
        .sort()
        .join(' ')}`;
    }
    case 'marked':
      return desk?.tied ? 'Tie to decide' : 'To post';
    case 'initialized':
      return count(dancing(round).length, 'couple');
    case 'empty':
      return isAllScratched(round) ? 'Every couple scratched' : 'No couples yet';
    case 'skipped':
      return 'Skipped';
    case 'posted':
      return recalled?.length ? `${recalled.length} recalled` : 'Released';
  }
}

/** Where the scrutineer is wanted: a decision, else the floor, else the soonest round that can start. */
export function nextUp(
  rounds: Round[],
  times?: Schemas['Times'],
  exceptId?: string,
): Round | undefined {
  const others = rounds.filter(({ id }) => id !== exceptId);
  const ready = inTimeOrder(
    others.filter(({ state }) => state === 'initialized'),
    times,
  );
  return (
    others.find(({ state, desk }) => state === 'marked' || desk?.heldCards) ??
    others.find(({ state }) => state === 'running') ??
    ready[0] ??
    // Placings often wait hours for the awards, and must not hold up the floor.
    others.find(({ desk }) => desk?.unreleased)
  );
}

/** The judges of the round started last. */
export function lastPanel(rounds: Round[]): string[] {
  const startOf = (round?: Round) => (round?.startedAt ? Date.parse(round.startedAt) : 0);
  let latest: Round | undefined;
  for (const round of rounds) if (startOf(round) > startOf(latest)) latest = round;
  return latest?.desk?.panel.map(({ judgeId }) => judgeId) ?? [];
}

const wordsOf = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Each word must begin a word of the round's name or dances, or be the number of a couple in it. */
export function search(rounds: Round[], query: string): Round[] {
  const wanted = wordsOf(query);
  if (wanted.length === 0) return rounds;
  return rounds.filter((round) => {
    const words = wordsOf(
      [titleOf(round), ...round.event.dances.map(({ name }) => spell(name))].join(' '),
    );
    return wanted.every(
      (part) =>
        words.some((word) => word.startsWith(part)) ||
        round.heats.some((heat) => heat.includes(Number(part))),
    );
  });
}
