import { useQuery } from '@tanstack/react-query';
import { useCompetitionName } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { competitorsQuery } from '@/domain/entries/queries';
import { TextField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import type { Choosing } from '../choice';
import styles from '../paper/cutouts.module.css';
import { perPage } from '../paper/perPage';
import { Printout } from '../paper/Printout';
import { Sheet } from '../paper/Sheet';

export function BackNumbers({ choice, choose }: Choosing) {
  const host = useCompetitionName();
  const competitors = useQuery(competitorsQuery);
  if (!competitors.data) return <Awaiting query={competitors} />;

  const [from, to] = [Number(choice.from), Number(choice.to || Infinity)];
  const wearers = competitors.data.competitors
    .flatMap(({ number, ...dancer }) => (number === null ? [] : [{ number, ...dancer }]))
    .filter(({ number }) => number >= from && number <= to)
    .sort((a, b) => a.number - b.number);

  return (
    <Printout
      options={(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          label={end === 'from' ? 'From number' : 'To number'}
          inputMode="numeric"
          value={choice[end]}
          onChange={({ target }) => choose({ [end]: target.value.replace(/\D/g, '') })}
        />
      ))}
      amount={count(wearers.length, 'number')}
      whenEmpty={
        choice.from || choice.to
          ? 'Nobody has a number in this range.'
          : 'Nobody has been given a number yet.'
      }
      pages={perPage(wearers, 2).map((page, index) => (
        <Sheet key={index}>
          {page.map(({ id, number, firstName, lastName, school }) => (
            <div key={id} className={styles.back}>
              <p className={styles.host}>{host}</p>
              <p className={styles.digits} data-length={String(number).length}>
                {number}
              </p>
              <p>{[`${firstName} ${lastName}`, school].filter(Boolean).join(' · ')}</p>
            </div>
          ))}
        </Sheet>
      ))}
    />
  );
}
