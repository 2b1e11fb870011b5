import { useQueries, useQuery } from '@tanstack/react-query';
import { useSchedule } from '@/domain/competition/queries';
import { dancing, isFinal } from '@/domain/competition/schedule';
import { count, danceList, spell } from '@/domain/competition/words';
import { heatsToCall } from '@/domain/floor/recalls';
import { scrutineeringQuery, sheetQuery } from '@/domain/scrutineering/queries';
import { joinRounds, titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round, Sheet as RoundSheet } from '@/domain/scrutineering/types';
import { Awaiting } from '@/shared/ui/States';
import type { Choosing } from '../choice';
import { BlankBoxes, BlankPlaces, PlaceBoxes, RecallBoxes } from '../paper/marking';
import styles from '../paper/paper.module.css';
import { Printout } from '../paper/Printout';
import { Blanks, Heading, Sheet } from '../paper/Sheet';
import { chosenJudges, JudgePicker, RoundPicker } from '../pickers';
import { chosenRounds } from '../rounds';

const hasPanel = ({ desk }: Round) => Boolean(desk?.panel.length);

interface Card {
  dance: string;
  numbers: number[];
  /** Finalists among them who need no place. */
  disqualified: number[];
}

/** A final that has begun may have withdrawals and disqualifications, which its sheet tells of. */
const mayHaveRulings = (round: Round) => isFinal(round) && Boolean(round.startedAt);

function cardsOf(round: Round, sheet: RoundSheet | undefined): Card[] {
  const { event } = round;
  const dances =
    event.cardMode === 'allDances'
      ? [danceList(event)]
      : event.dances.map(({ name }) => spell(name));
  return dances.map((dance, index) => {
    const listed = (list: 'withdrawn' | 'disqualified') => (number: number) =>
      sheet?.couples.some(
        (couple) => couple.number === number && sheet.slots[index]?.[list].includes(couple.entryId),
      );
    const numbers = dancing(round).filter((number) => !listed('withdrawn')(number));
    numbers.sort((a, b) => a - b);
    return { dance, numbers, disqualified: numbers.filter(listed('disqualified')) };
  });
}

export function JudgeSheets(choosing: Choosing) {
  const schedule = useSchedule();
  const desk = useQuery(scrutineeringQuery);
  const { choice } = choosing;
  const all = schedule.data && desk.data ? joinRounds(schedule.data, desk.data) : [];
  const rounds = chosenRounds(all, choice.round);
  const sheets = useQueries({
    queries: rounds.filter(mayHaveRulings).map(({ id }) => sheetQuery(id)),
  });
  const awaited = [schedule, ...sheets].find(({ data }) => !data);
  if (!desk.data || awaited) return <Awaiting query={awaited ?? desk} />;

  const sheetOf = (round: Round) => sheets.find(({ data }) => data?.id === round.id)?.data;
  const judges = chosenJudges(desk.data.judges, choice.judge);
  const markers = (round: Round): (Judge | undefined)[] => {
    if (!round.desk || !hasPanel(round)) return [undefined];
    const seats = [...round.desk.panel, ...round.desk.trainees];
    return judges.filter(({ id }) => seats.some(({ judgeId }) => judgeId === id));
  };
  const pages = rounds.flatMap((round) =>
    markers(round).flatMap((judge) =>
      cardsOf(round, sheetOf(round)).map((card, index) => (
        <JudgeSheet key={`${round.id} ${judge?.id} ${index}`} {...{ round, judge, card }} />
      )),
    ),
  );
  const unseated = rounds.filter((round) => !hasPanel(round)).length;

  return (
    <Printout
      options={
        <>
          <RoundPicker rounds={all} {...choosing} />
          <JudgePicker judges={desk.data.judges} {...choosing} />
        </>
      }
      amount={count(pages.length, 'sheet')}
      warning={
        unseated > 0 &&
        `${count(unseated, 'round has', 'rounds have')} no panel yet. Each dance gets one sheet with no judge’s name, to copy.`
      }
      whenEmpty={
        rounds.length > 0
          ? 'This judge is not on the panel.'
          : 'A round has sheets once it has its couples.'
      }
      pages={pages}
    />
  );
}

interface SheetProps {
  round: Round;
  judge: Judge | undefined;
  card: Card;
}

function JudgeSheet({ round, judge, card }: SheetProps) {
  const { dance, numbers, disqualified } = card;
  const isTrainee = round.desk?.trainees.some(({ judgeId }) => judgeId === judge?.id);
  const name = [judge && `Judge ${judge.letter}`, titleOf(round), dance].filter(Boolean);
  return (
    <Sheet>
      <Heading title={titleOf(round)} corner={judge?.letter}>
        <p className={styles.lead}>
          {dance} · <b>{taskOf(round, numbers.length - disqualified.length)}</b>
        </p>
        {judge && (
          <p>
            Judge {judge.letter}: {judge.name} {isTrainee && '(trainee: these marks do not count)'}
          </p>
        )}
      </Heading>
      {!judge && <Blanks labels={['Judge’s name', 'Letter']} />}
      <Marks round={round} card={card} sheetName={name.join(' · ')} />
      <div className={styles.closing}>
        <Blanks labels={isFinal(round) ? ['Signature'] : ['Signature', 'Couples recalled']} />
      </div>
    </Sheet>
  );
}

function taskOf(round: Round, couples: number): string {
  if (isFinal(round)) return couples > 0 ? `Place ${count(couples, 'couple')}` : 'Place them all';
  return `Recall ${round.recallSize ?? '____'}${couples > 0 ? ` from ${couples}` : ''}`;
}

interface MarksProps {
  round: Round;
  card: Card;
  sheetName: string;
}

/** A round that has no couples yet gets empty boxes. */
function Marks({ round, card: { numbers, disqualified }, sheetName }: MarksProps) {
  if (numbers.length === 0)
    return isFinal(round) ? <BlankPlaces /> : <BlankBoxes atLeast={round.recallSize ?? 0} />;
  if (isFinal(round)) return <PlaceBoxes numbers={numbers} disqualified={disqualified} />;
  return <RecallBoxes heats={heatsToCall(round)} sheetName={sheetName} />;
}
