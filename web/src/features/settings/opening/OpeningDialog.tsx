import { useDashboard } from '@/domain/dashboard/queries';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Choices } from '@/shared/ui/Choices';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { WhenAndWhereFields } from '../details/WhenAndWhereFields';
import { saveOpening } from '../form/saveOpening';
import { valuesOf } from '../form/values';

type When = 'now' | 'later' | 'notYet';

const WHENS: { value: When; name: string; help: string }[] = [
  { value: 'now', name: 'Now', help: 'It is listed, and takes entries at once.' },
  { value: 'later', name: 'At a set time', help: 'Your site says when, and opens by itself.' },
  { value: 'notYet', name: 'Not yet', help: 'Cancels the time that is set.' },
];
const SUBMIT: Record<When, string> = { now: 'Open now', later: 'Set the time', notYet: 'Save' };

const LACKING: Partial<Record<Schemas['SetupStep'], string>> = {
  events: 'There are no events to enter yet.',
  fees: 'No fees are set, so entering is free.',
};

interface Props {
  competition: Schemas['Competition'];
  onClose: () => void;
}

export function OpeningDialog({ competition, onClose }: Props) {
  const { startDate, endDate, location, timeZone } = valuesOf(competition);
  const setFor = competition.opening?.at?.slice(0, 16) ?? '';
  const usual: { when: When } = { when: setFor ? 'later' : 'now' };
  const form = useForm({
    saved: { startDate, endDate, location, timeZone, at: setFor, ...usual },
    save: ({ values: { when, at, ...details }, was }) =>
      saveOpening(
        details,
        { open: when !== 'notYet', at: when === 'later' ? `${at}:00` : null },
        was,
      ),
    onDone: onClose,
  });
  const { when } = form.values;
  const checklist = useDashboard().data?.checklist ?? [];
  const lacking = checklist.flatMap(({ step, done }) => (!done && LACKING[step]) || []);

  return (
    <Dialog title="Open the competition" onClose={onClose}>
      <Form form={form} submitLabel={SUBMIT[when]}>
        {lacking.length > 0 && <Notice tone="warn">{lacking.join(' ')}</Notice>}
        <p>Check these first. Every deadline follows this time zone.</p>
        <WhenAndWhereFields
          required
          field={form.field}
          onZone={(timeZone) => form.set({ timeZone })}
        />
        <Choices
          label="When it opens"
          options={WHENS.filter(({ value }) => value !== 'notYet' || setFor)}
          value={when}
          onChange={(when) => form.set({ when })}
        />
        {when === 'later' && (
          <TextField
            label="Opens at"
            type="datetime-local"
            max="2200-12-31T23:59"
            hint="On the venue’s clock."
            required
            {...form.field('at')}
          />
        )}
      </Form>
    </Dialog>
  );
}
