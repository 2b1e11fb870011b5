import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { recalledTo } from '@/domain/floor/recalls';
import { useTimes } from '@/domain/floor/time';
import { sheetQuery } from '@/domain/scrutineering/queries';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round, Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { Awaiting, Notice } from '@/shared/ui/States';
import { UndoBar } from '@/shared/ui/UndoBar';
import { liveEdits } from './api/actions';
import { dancing } from './cards/cards';
import { CorrectionSheet } from './correction/CorrectionSheet';
import { type Draft, keepDraft, scratches, useDrafts } from './correction/drafts';
import { RoundAfter } from './correction/RoundAfter';
import { lastPanel, nextUp } from './rounds/agenda';
import type { Amendment, Edits } from './types';
import { NextStep } from './sheet/NextStep';
import { RoundHeading } from './sheet/RoundHeading';
import { SetupDialog, StartRound } from './sheet/Setup';
import styles from './sheet/sheet.module.css';
import { type Tool, Tools } from './sheet/Tools';
import { SheetDetails } from './sheet/SheetDetails';

interface Props {
  round: Round;
  rounds: Round[];
  judges: Judge[];
  open: (roundId: string) => void;
}

export function RoundPane(props: Props) {
  const { round, rounds, judges, open } = props;
  const query = useQuery(sheetQuery(round.id));
  const sheet = query.data;
  const kept = useDrafts()[round.id];
  const draft = useCan('scrutineer') && sheet?.state === 'posted' ? kept : undefined;
  const [discarded, setDiscarded] = useState<Draft>();
  if (discarded && draft) setDiscarded(undefined);

  return (
    <section className={styles.pane} aria-label="Open round">
      <RoundHeading
        round={round}
        rounds={rounds}
        open={open}
        sheet={sheet}
        correcting={draft !== undefined}
      />
      {!sheet ? (
        <Awaiting query={query} />
      ) : draft ? (
        <CorrectionSheet
          round={round}
          rounds={rounds}
          judges={judges}
          posted={sheet}
          draft={draft}
          onDiscard={() => {
            keepDraft(round.id, undefined);
            if (draft.amendments.length > 0) setDiscarded(draft);
          }}
        />
      ) : (
        <RoundSheet {...props} sheet={sheet} />
      )}
      {discarded && (
        <UndoBar
          onUndo={() => keepDraft(round.id, discarded)}
          onClose={() => setDiscarded(undefined)}
        >
          Discarded the correction.
        </UndoBar>
      )}
    </section>
  );
}

/**
 * What a refusal can be due to. The sheet's version is left out, or "the marks have changed" would
 * be cleared by the very change that caused it.
 */
const obstacles = (sheet: Sheet, round: Round, rounds: Round[]) => [
  sheet.state,
  sheet.held.length,
  sheet.cards.filter(({ fault }) => fault).length,
  dancing(sheet).map(({ number }) => number),
  rounds.flatMap(({ id, eventId, state }) =>
    eventId === round.eventId && id !== round.id ? state : [],
  ),
];

function RoundSheet({ round, rounds, judges, open, sheet }: Props & { sheet: Sheet }) {
  const dependsOn = obstacles(sheet, round, rounds);
  const action = useWrite((work: () => Promise<unknown>) => work(), {
    dependsOn,
    label: () => titleOf(round),
  });
  const [tool, setTool] = useState<Tool>();
  const times = useTimes().data;
  // After posting, the schedule is updated a moment later than the sheet. Wait for it.
  const next = round.state === sheet.state ? nextUp(rounds, times, round.id) : undefined;

  const correct = (...amendments: Amendment[]) =>
    keepDraft(sheet.id, { version: sheet.version, amendments });
  const live = liveEdits(sheet);
  const edits: Edits = {
    ...live,
    review: async (cardId, accept) =>
      accept && sheet.state === 'posted'
        ? correct({ kind: 'review', cardId, accept })
        : live.review(cardId, accept),
    scratch: async (entryIds, scratched) =>
      sheet.state === 'posted'
        ? correct(...scratches(entryIds, scratched))
        : live.scratch(entryIds, scratched),
  };
  const after = round.correctedAt && recalledTo({ rounds }, round);

  return (
    <>
      <Tools
        round={round}
        sheet={sheet}
        action={action}
        onPick={setTool}
        onCorrect={() => correct()}
      />
      {action.failure && <Notice tone="bad">{action.failure}</Notice>}
      {sheet.state === 'initialized' ? (
        <StartRound
          sheet={sheet}
          judges={judges}
          proposed={lastPanel(rounds)}
          dependsOn={dependsOn}
        />
      ) : (
        <NextStep sheet={sheet} action={action} next={next} open={open} />
      )}
      {after && <RoundAfter round={after} open={open} />}
      <SheetDetails {...{ round, sheet, judges, edits, action, tool }} onPick={setTool} />
      {tool === 'setup' && (
        <SetupDialog sheet={sheet} judges={judges} onClose={() => setTool(undefined)} />
      )}
    </>
  );
}
