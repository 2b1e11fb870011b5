import { useQuery } from '@tanstack/react-query';
import { spell } from '@/domain/competition/words';
import { catalogueQuery, inOrder } from '@/domain/entries/offer';
import { Badge } from '@/shared/ui/Badge';
import { Section } from '@/shared/ui/Page';
import { Empty } from '@/shared/ui/States';
import type { DancerRecord, Result, Tally } from '../api';
import record from '../record.module.css';
import { ResultRow } from '../ResultRow';
import { dayOf, LADDER } from '../words';
import styles from './Points.module.css';

const PIPS = [1, 2, 3, 4, 5, 6, 7];

export function Points({ results, points }: DancerRecord) {
  const known = useQuery(catalogueQuery).data?.styles ?? [];
  if (points.length === 0) {
    return (
      <Empty title="No points yet">
        Proficiency points come from placing in the final of an event that had a semi-final.
      </Empty>
    );
  }
  const byId = new Map(results.map((result) => [result.id, result]));
  const danced = inOrder(
    points.map(({ style }) => style),
    known.map(({ style }) => style),
  );

  return (
    <>
      <p className={record.note}>
        YCN proficiency points. Seven in a dance end eligibility for it at that level, and a placing
        also counts at the levels below. Open a dance to see where its points came from.
      </p>
      {danced.map((style) => {
        const order = known.find((each) => each.style === style)?.dances ?? [];
        const tallies = points
          .filter((tally) => tally.style === style)
          .sort((a, b) => order.indexOf(a.dance) - order.indexOf(b.dance));
        return (
          <Section key={style} title={spell(style)}>
            <div className={styles.levels}>
              {[...LADDER].reverse().map((level) => (
                <LevelCard
                  key={level}
                  name={`${spell(level)} ${spell(style)}`}
                  tallies={tallies.filter((tally) => tally.level === level)}
                  byId={byId}
                />
              ))}
            </div>
          </Section>
        );
      })}
    </>
  );
}

type Lookup = Map<Result['id'], Result>;

function LevelCard({ name, tallies, byId }: { name: string; tallies: Tally[]; byId: Lookup }) {
  if (tallies.length === 0) return null;
  return (
    <article className={record.group} aria-label={name}>
      <header>
        <h3>{name}</h3>
      </header>
      {tallies.map((tally) => (
        <Dance key={tally.dance} tally={tally} byId={byId} />
      ))}
    </article>
  );
}

function Dance({ tally, byId }: { tally: Tally; byId: Lookup }) {
  const sources = tally.sources.flatMap(({ resultId, points }) => {
    const result = byId.get(resultId);
    return result ? [{ result, points }] : [];
  });
  const declared = sources.reduce((sum, each) => sum + (each.result.declared ? each.points : 0), 0);
  return (
    <details className={styles.dance}>
      <summary>
        <span className={record.subject}>
          {spell(tally.dance)} {declared > 0 && <small>{declared} self-declared</small>}
        </span>{' '}
        {tally.pointedOut ? (
          <Badge tone="warn">Pointed out</Badge>
        ) : (
          tally.level !== 'Championship' && (
            <span className={styles.pips} aria-hidden>
              {PIPS.map((pip) => (
                <i key={pip} className={pip <= tally.points ? styles.earned : undefined} />
              ))}
            </span>
          )
        )}{' '}
        <b>{tally.points}</b>
        <span className="visually-hidden">{tally.points === 1 ? ' point' : ' points'}</span>
      </summary>
      <ul className={styles.sources}>
        {sources.map(({ result, points }) => (
          <ResultRow
            key={result.id}
            result={result}
            notes={[result.competition, dayOf(result.date), result.declared && 'Self-declared']}
          >
            <b>+{points}</b>
          </ResultRow>
        ))}
      </ul>
    </details>
  );
}
