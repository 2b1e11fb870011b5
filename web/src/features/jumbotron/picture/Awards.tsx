import { CoupleNames } from '@/domain/competition/CoupleNames';
import { coupleSchools, useEventCouples } from '@/domain/competition/couples';
import { PlaceName } from '@/domain/competition/PlaceName';
import { dancing, numbered } from '@/domain/competition/schedule';
import type { RoundItem } from '@/domain/floor/agenda';
import { classes } from '@/shared/ui/classes';
import styles from './Awards.module.css';
import { Fit } from './Fit';
import { NumberGrid } from './Numbers';
import text from './text.module.css';

/** The place just announced, large, above those before it. The page is never sent the others. */
export function Awards({ item: { event, round } }: { item: RoundItem }) {
  const coupleOf = useEventCouples(event.id);
  const placings = [...round.placings].sort((a, b) => a.place - b.place);
  const best = placings[0]?.place;
  return (
    <Fit largest={best ? 9 : 20}>
      <header className={styles.heading}>
        <h2 className={text.title}>{event.name}</h2>
        {!best && <p className={text.kicker}>The finalists</p>}
      </header>
      {best ? (
        <ol className={styles.placings} aria-label="Placings">
          {placings.map(({ number, place, rank, tied, disqualified }, index) => (
            <li
              key={`${number}.${placings.length - index}`}
              className={classes(
                disqualified ? styles.disqualified : place === best && styles.latest,
              )}
            >
              <span className={styles.place}>
                <PlaceName place={{ rank, tied, disqualified }} />
              </span>{' '}
              <b>{number}</b>{' '}
              <span>
                <CoupleNames couple={coupleOf(number)} />{' '}
                {place === best && !disqualified && (
                  <small>{coupleSchools(coupleOf(number))}</small>
                )}
              </span>
            </li>
          ))}
        </ol>
      ) : (
        <NumberGrid numbers={numbered(dancing(round)).sort((a, b) => a - b)} label="Finalists" />
      )}
    </Fit>
  );
}
