import { useState } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { AroundTheCut } from '@/domain/scrutineering/AroundTheCut';
import { tieOf } from '@/domain/scrutineering/tie';
import type { Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { postRound } from '../api/actions';
import { KeyButton } from '../keys/KeyButton';
import type { Action } from '../types';
import { Cuts } from './Cuts';
import { Step } from './Step';

export function Post({ sheet, action }: { sheet: Sheet; action: Action }) {
  const canScore = useCan('scrutineer');
  const releases = useCompetition().data?.settings.releaseOnPosting;
  // A choice holds only for the marks it was made on: an amended card asks again.
  const [choice, setChoice] = useState<{ size: number; version: number }>();
  const tie = tieOf(sheet);
  const chosen = tie && choice?.version === sheet.version ? choice.size : undefined;
  const size = tie ? chosen : sheet.cuts[0]?.size;

  const post = canScore && (
    <KeyButton
      size="medium"
      variant="primary"
      shortcut="P"
      disabled={!sheet.isFinal && size === undefined}
      busy={action.busy}
      onPress={() => action.run(() => postRound(sheet, { cut: chosen }))}
    >
      {sheet.isFinal
        ? releases
          ? 'Post and release'
          : 'Post final'
        : size === undefined
          ? 'Post recall'
          : `Post ${size} recalled`}
    </KeyButton>
  );

  if (sheet.isFinal) {
    const note = releases
      ? 'Posting makes the placings public at once.'
      : 'Placings stay private until they are released.';
    if (sheet.ties.length > 0) {
      return (
        <Step
          tone="warn"
          title="A tie that no rule breaks"
          note={`Post it as a shared place, or enter a dance-off. ${note}`}
          actions={post}
        />
      );
    }
    return <Step tone="good" title="Every card is in" note={note} actions={post} />;
  }
  if (!tie) {
    return (
      <Step
        tone="good"
        title={`Clean cut at ${size}`}
        note="Every card is in. Posting makes the recall public."
        actions={post}
      >
        <AroundTheCut sheet={sheet} />
      </Step>
    );
  }
  return (
    <Step
      tone="warn"
      title="Tie at the cut"
      note={`${sheet.recallSize} were asked for, but ${tie.numbers.join(', ')} share ${count(tie.total, 'mark')}. The chairman decides.`}
      actions={post}
    >
      <AroundTheCut sheet={sheet} />
      <Cuts
        sheet={sheet}
        chosen={chosen}
        onChoose={(size) => setChoice({ size, version: sheet.version })}
      />
    </Step>
  );
}
