import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Waiver } from '../form/Waiver';
import { FormSection } from '../FormSection';
import { entriesChanged } from '../queries';
import { type Panel, pathOf } from './panel';

/** Someone entered by a partner or a captain has not seen the waiver yet. */
export function UnsignedWaiver({ file, terms, viewer, report }: Panel) {
  const form = useForm({
    saved: { waiverAccepted: false },
    save: ({ values }) =>
      unwrap(api.PATCH('/api/v1/people/{personId}', { params: pathOf(file), body: values })),
    refresh: entriesChanged,
    onDone: () => report({ message: 'The waiver is accepted. Thank you.' }),
  });
  if (viewer !== 'self' || !terms.waiver || file.person.waiverAcceptedAt) return null;
  return (
    <FormSection title="Waiver">
      <Form form={form} submitLabel="Accept the waiver">
        <Waiver
          text={terms.waiver}
          label="I have read and accept the waiver"
          required
          accepted={form.values.waiverAccepted}
          onChange={(waiverAccepted) => form.set({ waiverAccepted })}
        />
      </Form>
    </FormSection>
  );
}
