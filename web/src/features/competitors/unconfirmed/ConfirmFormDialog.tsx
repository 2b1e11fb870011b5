import { useState } from 'react';
import { answerTo, SOMEONE_ELSE } from '@/domain/entries/form/matches';
import { SameDancer } from '@/domain/entries/form/SameDancer';
import { useNotify } from '@/domain/entries/mail/useNotify';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { describeRecipients } from '@/domain/entries/mail/words';
import { entriesChanged } from '@/domain/entries/queries';
import {
  confirmForm,
  useConfirmationPreview,
  type WaitingForm,
} from '@/domain/entries/waiting/api';
import { Summary } from '@/domain/entries/waiting/Summary';
import { messageOf } from '@/shared/api/problem';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Notice } from '@/shared/ui/States';

interface Props {
  form: WaitingForm;
  onDone: (message: string) => void;
  onClose: () => void;
}

/** Confirms a form for its dancer, or vouches for the address of one that is held. */
export function ConfirmFormDialog({ form, onDone, onClose }: Props) {
  const { name, email, held } = form;
  const notify = useNotify();
  const [answer, setAnswer] = useState<string>();
  const preview = useConfirmationPreview(form, answer === SOMEONE_ELSE ? undefined : answer);
  const given = preview.data && answerTo(preview.data.matches, answer);
  const [ask, done] = held ? ['Vouch for', 'Vouched for'] : ['Confirm', 'Confirmed'];
  return (
    <ConfirmDialog
      title={`${ask} ${name}?`}
      submitLabel={held ? 'Vouch' : 'Confirm'}
      ready={given !== undefined}
      write={() => confirmForm(form, { ...given, ...notify.query })}
      refresh={entriesChanged}
      onDone={({ skipped }) => onDone([`${done} ${name}.`, ...skipped].join(' '))}
      onClose={onClose}
    >
      {held && (
        <p>
          Whoever has <b>{email}</b> will be able to change all of the entries of {held.dancer}, and
          no other address will.
        </p>
      )}
      <Summary registration={form} />
      {preview.error && <Notice tone="bad">{messageOf(preview.error)}</Notice>}
      <SameDancer
        own={false}
        name={name}
        matches={preview.data?.matches ?? []}
        answer={answer}
        onAnswer={setAnswer}
      />
      <WhoIsMailed notify={notify}>
        {describeRecipients(given && !preview.isPlaceholderData ? preview.data?.recipients : null)}
      </WhoIsMailed>
    </ConfirmDialog>
  );
}
