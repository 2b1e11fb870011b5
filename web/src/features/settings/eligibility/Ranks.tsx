import { useSchedule } from '@/domain/competition/queries';
import { spell } from '@/domain/competition/words';
import { PROFILE_LEVELS } from '@/domain/entries/words';
import type { Schemas } from '@/shared/api/types';
import { SelectField } from '@/shared/ui/Field';
import { Group, Pair } from '../form/Group';

type Rank = Schemas['LevelRank'];

const UNRANKED = 'unranked';

/** Levels that every host means alike. */
const SETTLED: string[] = [...PROFILE_LEVELS, 'Open', 'Amateur'];

export function Ranks({ ranks, onChange }: { ranks: Rank[]; onChange: (ranks: Rank[]) => void }) {
  const danced = useSchedule().data?.events.map(({ level }) => level) ?? [];
  const levels = new Set([
    ...danced.filter((level) => !SETTLED.includes(level)),
    ...ranks.map(({ level }) => level),
  ]);
  if (levels.size === 0) return null;

  function choose(level: string, choice: string) {
    const others = ranks.filter((rank) => rank.level !== level);
    const countsAs = PROFILE_LEVELS.find((step) => step === choice) ?? null;
    onChange(choice ? [...others, { level, countsAs }] : others);
  }

  return (
    <Group
      title="Your own levels"
      help="As usual, Beginner, Intermediate and Advanced count as Bronze, Silver and Gold, and any other is left out of the rules."
    >
      <Pair>
        {[...levels].map((level) => {
          const rank = ranks.find((rank) => rank.level === level);
          return (
            <SelectField
              key={level}
              label={`${level} counts as`}
              value={rank ? (rank.countsAs ?? UNRANKED) : ''}
              onChange={({ target }) => choose(level, target.value)}
            >
              <option value="">As usual</option>
              {PROFILE_LEVELS.map((step) => (
                <option key={step} value={step}>
                  {spell(step)}
                </option>
              ))}
              <option value={UNRANKED}>No level: leave it out</option>
            </SelectField>
          );
        })}
      </Pair>
    </Group>
  );
}
