import { useQuery } from '@tanstack/react-query';
import { coupleNames, coupleSchools, useEventCouples } from '@/domain/competition/couples';
import { useCouples, useSchedule } from '@/domain/competition/queries';
import { dancing, NO_NUMBER } from '@/domain/competition/schedule';
import { count, danceList } from '@/domain/competition/words';
import { floorName } from '@/domain/floor/agenda';
import { heatsToCall } from '@/domain/floor/recalls';
import { scrutineeringQuery } from '@/domain/scrutineering/queries';
import { joinRounds, titleOf } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import { Awaiting } from '@/shared/ui/States';
import type { Choosing } from '../choice';
import styles from '../paper/paper.module.css';
import { Printout } from '../paper/Printout';
import { Heading, Sheet, Table } from '../paper/Sheet';
import { RoundPicker } from '../pickers';
import { chosenRounds } from '../rounds';

const COLUMNS = ['Here', 'Number', 'Couple', 'School'];

export function DeckLists(choosing: Choosing) {
  const schedule = useSchedule();
  const desk = useQuery(scrutineeringQuery);
  const couples = useCouples();
  if (!schedule.data || !desk.data) return <Awaiting query={schedule.data ? desk : schedule} />;
  if (!couples.data) return <Awaiting query={couples} />;

  const all = joinRounds(schedule.data, desk.data);
  const rounds = chosenRounds(all, choosing.choice.round).filter(
    (round) => dancing(round).length > 0,
  );
  return (
    <Printout
      options={<RoundPicker rounds={all} {...choosing} />}
      amount={count(rounds.length, 'list')}
      whenEmpty="A round has a deck list once it has its couples."
      pages={rounds.map((round) => (
        <DeckList key={round.id} round={round} floor={floorName(schedule.data, round.floorId)} />
      ))}
    />
  );
}

function DeckList({ round, floor }: { round: Round; floor: string | undefined }) {
  const coupleOf = useEventCouples(round.eventId);
  const heats = heatsToCall(round);
  const size = `${count(dancing(round).length, 'couple')} in ${count(heats.length, 'heat')}`;
  return (
    <Sheet>
      <Heading title={titleOf(round)}>
        <p>{[danceList(round.event), size, floor].filter(Boolean).join(' · ')}</p>
      </Heading>
      <Table title={`Deck list: ${titleOf(round)}`} columns={COLUMNS}>
        {heats.map(({ heat, numbers }) => (
          <tbody key={heat}>
            <tr className={styles.group}>
              <th scope="rowgroup" colSpan={COLUMNS.length}>
                Heat {heat}
              </th>
            </tr>
            {numbers.map((number, index) => (
              <tr key={index}>
                <td>
                  <span className={styles.tick} />
                </td>
                <td className={styles.number}>{number !== NO_NUMBER && number}</td>
                <td>{number === NO_NUMBER ? 'No number yet' : coupleNames(coupleOf(number))}</td>
                <td>{coupleSchools(coupleOf(number))}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </Table>
    </Sheet>
  );
}
