import { AroundTheCut } from '@/domain/scrutineering/AroundTheCut';
import { tieOf } from '@/domain/scrutineering/tie';
import type { Schemas } from '@/shared/api/types';
import { Choices } from '@/shared/ui/Choices';
import { KeyButton } from '../keys/KeyButton';
import { Cuts } from '../sheet/Cuts';
import type { Draft } from './drafts';

interface Props {
  preview: Schemas['CorrectionPreview'];
  draft: Draft;
  /** How many the correction recalls as it stands, if that is settled. */
  size: number | undefined;
  onDecide: (draft: Draft) => void;
}

/** What only the chairman can settle: the cut at a tie, and rounds that have begun since. */
export function Decisions({ preview, draft, size, onDecide }: Props) {
  const { sheet, danced, nextRound, entering, leaving } = preview;
  const keep = {
    value: 'keep' as const,
    name: 'Keep the later rounds as danced',
    help: 'Only this round’s record is corrected.',
  };
  const change = {
    value: 'change' as const,
    name: `Change who dances the ${nextRound}`,
    help: 'Rounds that are already posted stay as they are.',
  };
  const cutAt = (cut: number) =>
    onDecide({ version: draft.version, amendments: draft.amendments, cut });
  const clean = sheet.tied ? undefined : sheet.cuts[0]?.size;
  return (
    <>
      {!draft.manual && clean !== undefined && size !== undefined && size !== clean && (
        <p>
          The chairman’s recall of {size} stands.{' '}
          <KeyButton onPress={() => cutAt(clean)}>Take the clean cut at {clean}</KeyButton>
        </p>
      )}
      {tieOf(sheet) && (
        <div>
          <AroundTheCut sheet={sheet} />
          <Cuts
            sheet={sheet}
            chosen={draft.manual ? undefined : (draft.cut ?? size)}
            onChoose={cutAt}
          />
        </div>
      )}
      {danced.length > 0 && entering.length + leaving.length > 0 && (
        <Choices<Draft['laterRounds']>
          label="Later rounds"
          value={draft.laterRounds}
          options={nextRound ? [keep, change] : [keep]}
          onChange={(laterRounds) => onDecide({ ...draft, laterRounds })}
        />
      )}
    </>
  );
}
