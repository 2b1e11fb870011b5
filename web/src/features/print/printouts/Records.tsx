import { useQueries, useQuery } from '@tanstack/react-query';
import { NO_NUMBER } from '@/domain/competition/schedule';
import { count, ordinal, spell } from '@/domain/competition/words';
import { useClock } from '@/domain/floor/time';
import { scrutineeringQuery } from '@/domain/scrutineering/queries';
import type { Judge } from '@/domain/scrutineering/types';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { Awaiting } from '@/shared/ui/States';
import type { Choosing } from '../choice';
import styles from '../paper/paper.module.css';
import { Printout } from '../paper/Printout';
import { Blanks, Heading, Sheet, Table } from '../paper/Sheet';
import { chosenJudges, JudgePicker } from '../pickers';

type Card = Schemas['RecordedCard'];

const STANDINGS: Record<Card['standing'], string> = {
  counted: 'Stands',
  superseded: 'Replaced',
  held: 'Held',
  accepted: 'Held, then accepted',
  dismissed: 'Set aside',
};

/** Never cached: a judge signs for the cards as they are now. */
const recordQuery = (officialId: string) =>
  queries.queryOptions(
    'get',
    '/api/v1/officials/{officialId}/cards',
    { params: { path: { officialId } } },
    { gcTime: 0 },
  );

export function Records(choosing: Choosing) {
  const desk = useQuery(scrutineeringQuery);
  const judges = chosenJudges(desk.data?.judges ?? [], choosing.choice.judge);
  const records = useQueries({ queries: judges.map(({ id }) => recordQuery(id)) });
  const awaited = records.find(({ data }) => !data);
  if (!desk.data || awaited) return <Awaiting query={awaited ?? desk} />;

  const pages = judges.flatMap((judge, index) => {
    const record = records[index];
    return record?.data?.length
      ? [<JudgeRecord key={judge.id} judge={judge} cards={record.data} at={record.dataUpdatedAt} />]
      : [];
  });
  return (
    <Printout
      options={<JudgePicker judges={desk.data.judges} {...choosing} />}
      amount={count(pages.length, 'record')}
      whenEmpty="A judge has a record once they have handed in a card."
      pages={pages}
    />
  );
}

function JudgeRecord({ judge, cards, at }: { judge: Judge; cards: Card[]; at: number }) {
  const clock = useClock();
  return (
    <Sheet>
      <Heading title={`Judge ${judge.letter}: ${judge.name}`} corner={judge.letter}>
        <p>
          {count(cards.length, 'card')} as of {clock.day(at)}, {clock.time(at)}
        </p>
      </Heading>
      <Table
        title={`Submissions and amendments of ${judge.name}, oldest first`}
        columns={['Received', 'Card', 'Marks', 'Standing']}
      >
        <tbody>
          {cards.map((card) => (
            <tr key={card.id}>
              <td className={styles.whole}>
                {clock.when(card.receivedAt)}
                <small>{card.source === 'paper' ? 'On paper' : 'By phone'}</small>
              </td>
              <td className={styles.roomy}>
                {card.eventName}
                <small>
                  {card.roundName} · {spell(card.dance)}
                </small>
              </td>
              <td>{marksOf(card)}</td>
              <td className={styles.whole}>
                {STANDINGS[card.standing]}
                {card.version !== null && card.version > 1 && (
                  <small>Amendment {card.version - 1}</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div className={styles.closing}>
        <p>These are the marks that I gave, and every amendment that I made.</p>
        <Blanks labels={[`Signature of ${judge.name}`, 'Date']} />
      </div>
    </Sheet>
  );
}

function marksOf({ numbers, isFinal }: Card): string {
  const written = (number: number) => (number === NO_NUMBER ? '(no number)' : number);
  const marks = isFinal
    ? numbers.map((number, index) => `${ordinal(index + 1)}\u00a0${written(number)}`)
    : [...numbers].sort((a, b) => a - b).map(written);
  return marks.join(', ') || 'Blank card';
}
