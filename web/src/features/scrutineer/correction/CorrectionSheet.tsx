import { useEffect, useRef, useState } from 'react';
import type { Judge, Round, Sheet } from '@/domain/scrutineering/types';
import { messageOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { Loading, Notice } from '@/shared/ui/States';
import { wantingSlot } from '../cards/cards';
import { KeyButton } from '../keys/KeyButton';
import sheetStyles from '../sheet/sheet.module.css';
import { Step } from '../sheet/Step';
import { AmendingTools, type Tool } from '../sheet/Tools';
import { SheetDetails } from '../sheet/SheetDetails';
import { Changes } from './Changes';
import { Confirm } from './Confirm';
import styles from './correction.module.css';
import { Decisions } from './Decisions';
import type { Draft } from './drafts';
import { PublicChanges } from './PublicChanges';
import { useCorrection } from './useCorrection';
import { useDraftRoster } from './useDraftRoster';
import { WhoTookPart } from './WhoTookPart';
import { describe } from './words';

interface Props {
  round: Round;
  rounds: Round[];
  judges: Judge[];
  posted: Sheet;
  draft: Draft;
  onDiscard: () => void;
}

const STALE = 'The round has changed since this correction was begun.';

/** A posted round as a draft would leave it. Nothing here is stored until it is confirmed. */
export function CorrectionSheet({ round, rounds, judges, posted, draft, onDiscard }: Props) {
  const siblings = rounds.filter(({ id, eventId }) => eventId === round.eventId && id !== round.id);
  const { query, stale, edits, amend, keep, remove, confirm, sending } = useCorrection(
    posted,
    draft,
    siblings,
  );
  const preview = query.data;
  const { roster, nameOf } = useDraftRoster(round.eventId, draft);
  const isFirst = siblings.every(
    ({ roundNumber, state }) => roundNumber < round.roundNumber || state === 'skipped',
  );
  const amending = useWrite((work: () => Promise<unknown>) => work(), { dependsOn: draft });
  // While an earlier draft's preview is still shown, Undo could pick the wrong ruling.
  const action = { ...amending, busy: amending.busy || sending || query.isPlaceholderData };
  const [tool, setTool] = useState<Tool>();
  const [confirming, setConfirming] = useState(false);
  // An amendment may be made far down the sheet, and its outcome is at the top.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.scrollIntoView({ block: 'nearest' });
  }, [draft.amendments.length]);

  const obstacle = stale ? STALE : preview?.obstacle;
  const blank = draft.amendments.length === 0 && !draft.manual && !draft.cut;
  const ready = query.isSuccess && !query.isPlaceholderData && !obstacle && !blank;
  const recalled = preview && [
    ...(round.recalled ?? []).filter((number) => !preview.leaving.includes(number)),
    ...preview.entering,
  ];
  const settled =
    preview && (!preview.obstacle || preview.entering.length + preview.leaving.length > 0);
  const wanting = preview && !stale && wantingSlot(preview.sheet);

  const line = (key: number | string, words: string, onRemove: () => void) => (
    <li key={key}>
      {words}
      <KeyButton variant="quiet" aria-label={`Remove: ${words}`} onPress={onRemove}>
        Remove
      </KeyButton>
    </li>
  );

  return (
    <>
      <div ref={top} className={sheetStyles.tools}>
        {preview && <AmendingTools sheet={preview.sheet} onPick={setTool} />}
        {preview && (
          <WhoTookPart {...{ judges, roster, isFirst }} sheet={preview.sheet} onAmend={amend} />
        )}
      </div>
      {action.failure && <Notice tone="bad">{action.failure}</Notice>}
      <Step
        tone="warn"
        title="What would change"
        note={
          blank
            ? 'Nothing yet. Amend a card, a ruling, the couples or the panel.'
            : 'The posted result stands until you confirm.'
        }
        actions={
          <>
            <KeyButton size="medium" variant="quiet" onPress={onDiscard}>
              Discard
            </KeyButton>
            <KeyButton
              size="medium"
              variant="primary"
              shortcut="P"
              disabled={!ready || sending}
              onPress={() => setConfirming(true)}
            >
              Confirm…
            </KeyButton>
          </>
        }
      >
        <div className={styles.draft} aria-busy={query.isFetching}>
          {preview && !blank && !stale && <Changes preview={preview} />}
          {query.isLoading && <Loading />}
          {query.error && (
            <Notice tone="bad">
              {messageOf(query.error)}{' '}
              <KeyButton onPress={() => void query.refetch()}>Try again</KeyButton>
            </Notice>
          )}
          {preview && (
            <Decisions
              preview={preview}
              draft={draft}
              size={settled ? recalled?.length : undefined}
              onDecide={keep}
            />
          )}
          {preview && !blank && !stale && <PublicChanges preview={preview} nameOf={nameOf} />}
          {obstacle && !confirming && (
            <Notice tone="warn">
              {obstacle}{' '}
              {wanting && (
                <KeyButton onPress={() => setTool({ type: wanting })}>
                  Type the cards again
                </KeyButton>
              )}
              {stale && (
                <KeyButton onPress={() => keep({ ...draft, version: posted.version })}>
                  Preview again
                </KeyButton>
              )}
            </Notice>
          )}
          {(draft.amendments.length > 0 || draft.manual) && (
            <ul className={styles.amendments} aria-label="Amendments">
              {draft.amendments.map((amendment, index) =>
                line(index, describe(amendment, { draft, posted, judges, nameOf }), () =>
                  remove(amendment),
                ),
              )}
              {draft.manual &&
                line(
                  'manual',
                  `${draft.manual.entryIds.length} recalled by hand: ${draft.manual.reason}`,
                  () => keep({ version: draft.version, amendments: draft.amendments }),
                )}
            </ul>
          )}
        </div>
      </Step>
      {preview && (
        <SheetDetails
          {...{ round, judges, edits, action, recalled, tool }}
          sheet={preview.sheet}
          draftNameOf={nameOf}
          onPick={setTool}
        />
      )}
      {preview && confirming && (
        <Confirm
          {...{ preview, ready, obstacle }}
          onConfirm={confirm}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
