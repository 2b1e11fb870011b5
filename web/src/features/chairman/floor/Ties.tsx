import { useQueries, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { count } from '@/domain/competition/words';
import { resizeRound } from '@/domain/scrutineering/actions';
import { AroundTheCut } from '@/domain/scrutineering/AroundTheCut';
import { sheetQuery } from '@/domain/scrutineering/queries';
import { titleOf } from '@/domain/scrutineering/rounds';
import { tieOf } from '@/domain/scrutineering/tie';
import type { Round } from '@/domain/scrutineering/types';
import { useWrite } from '@/shared/form/useWrite';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Notice } from '@/shared/ui/States';
import type { Outcomes } from '@/shared/ui/useOutcome';
import { useSettled } from '@/shared/ui/useSettled';
import styles from './floor.module.css';

export function Ties({ rounds, outcome }: { rounds: Round[]; outcome: Outcomes }) {
  const sheets = useQueries({ queries: rounds.map(({ id }) => sheetQuery(id)) });
  // Deciding one tie moves the next under the finger, and an amended card can change the choices.
  const choices = sheets.map(({ data }) => [data?.id, data?.cuts.map(({ size }) => size)]);
  const settled = useSettled(choices.join());
  return rounds.map((round) => (
    <Tie key={round.id} round={round} disabled={!settled} outcome={outcome} />
  ));
}

interface TieProps {
  round: Round;
  disabled: boolean;
  outcome: Outcomes;
}

/** The decision is the recall size: set to one of the cuts, it leaves the scrutineer a clean sheet. */
function Tie({ round, disabled, outcome }: TieProps) {
  const query = useQuery(sheetQuery(round.id));
  const sheet = query.data;
  const deciding = useWrite(
    async (recallSize: number) => {
      await resizeRound(round.id, { recallSize });
      // Not in `onDone`: deciding a tie removes this component.
      outcome.report({
        message: `${titleOf(round)} recalls ${recallSize}. The scrutineer can post it.`,
        undo: () => resizeRound(round.id, { recallSize: sheet?.recallSize ?? undefined }),
      });
    },
    { dependsOn: sheet?.cuts, label: () => `Tie in ${titleOf(round)}` },
  );
  if (!sheet) return <Awaiting query={query} />;
  if (sheet.ties.length > 0) return <TieInFinal round={round} />;
  const tie = tieOf(sheet);
  if (!tie) return null;

  const cuts = sheet.cuts.map(({ size, minTotal }) => (
    <Button
      key={size}
      size="large"
      busy={deciding.busy}
      disabled={disabled}
      onClick={() => deciding.run(size)}
    >
      Recall {size}{' '}
      <small>
        {minTotal > tie.total ? 'without' : 'with'} the {tie.numbers.length} tied
      </small>
    </Button>
  ));
  return (
    <Decision name="Tie at the cut" round={round} choices={cuts}>
      <p>
        {sheet.recallSize} were asked for, but {tie.numbers.join(', ')} share{' '}
        {count(tie.total, 'mark')}.
      </p>
      <AroundTheCut sheet={sheet} />
      {deciding.failure && <Notice tone="bad">{deciding.failure}</Notice>}
    </Decision>
  );
}

function TieInFinal({ round }: { round: Round }) {
  const marks = (
    <ButtonLink size="large" to={`/admin/scrutineer?round=${round.id}`}>
      See the marks
    </ButtonLink>
  );
  return (
    <Decision name="Tie in a final" round={round} choices={marks}>
      <p>No rule breaks it. The couples share the place, unless you call a dance-off.</p>
    </Decision>
  );
}

interface DecisionProps {
  name: string;
  round: Round;
  choices: ReactNode;
  children: ReactNode;
}

function Decision({ name, round, choices, children }: DecisionProps) {
  return (
    <section aria-label={name} className={styles.tie}>
      <div>
        <p className="eyebrow" role="status">
          {name}
        </p>
        <h2>{titleOf(round)}</h2>
        {children}
      </div>
      <div className={styles.cuts}>{choices}</div>
    </section>
  );
}
