import { useQuery } from '@tanstack/react-query';
import type { Round } from '@/domain/competition/schedule';
import { sheetQuery } from '@/domain/scrutineering/queries';
import type { Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { Notice } from '@/shared/ui/States';
import { mismatches } from '../cards/cards';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';
import { keepDraft, useDrafts } from './drafts';

interface Props {
  /** The round that a corrected recall was to fill. */
  round: Round;
  open: (roundId: string) => void;
}

const clause = (word: string, couples: Sheet['couples']) =>
  couples.length > 0 ? `${word} ${couples.map(({ number }) => number).join(', ')}` : [];

/** Leads on from a corrected recall to the next round, while that has other couples. */
export function RoundAfter({ round, open }: Props) {
  const sheet = useQuery(sheetQuery(round.id)).data;
  const drafted = useDrafts()[round.id];
  const canScore = useCan('scrutineer');
  if (!sheet) return null;
  const { leftOut, notRecalled } = mismatches(sheet);
  const clauses = [clause('without', leftOut), clause('with', notRecalled)].flat();
  if (clauses.length === 0) return null;

  const posted = sheet.state === 'posted';
  const corrects = posted && canScore;
  const goOn = () => {
    if (corrects && !drafted) keepDraft(round.id, { version: sheet.version, amendments: [] });
    open(round.id);
  };
  return (
    <Notice tone="warn">
      <div className={forms.line}>
        <span>
          The {round.name} {posted ? 'was danced' : 'goes on'} {clauses.join(', and ')}. It stays so
          unless you change it too.
        </span>
        <KeyButton onPress={goOn}>
          {corrects ? 'Correct' : 'Open'} the {round.name}
        </KeyButton>
      </div>
    </Notice>
  );
}
