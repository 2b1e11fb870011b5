import { useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import { MutationForm } from '@/shared/ui/MutationForm';
import { FormSection } from '../FormSection';
import { Waiver } from '../form/Waiver';
import { type Panel, pathOf, useWrite } from './panel';

/** Someone entered by a partner or a captain has not met the waiver yet. */
export function UnsignedWaiver({ file, terms, viewer, report }: Panel) {
  const [accepted, setAccepted] = useState(false);
  const accept = useWrite(
    () =>
      unwrap(
        api.PATCH('/api/v1/people/{personId}', {
          params: pathOf(file),
          body: { waiverAccepted: true },
        }),
      ),
    { onSuccess: () => report({ message: 'The waiver is accepted. Thank you.' }) },
  );
  if (viewer !== 'self' || !terms.waiver || file.person.waiverAcceptedAt) return null;
  return (
    <FormSection title="Waiver">
      <MutationForm mutation={accept} submitLabel="Accept the waiver">
        <Waiver
          text={terms.waiver}
          label="I have read and accept the waiver"
          required
          accepted={accepted}
          onChange={setAccepted}
        />
      </MutationForm>
    </FormSection>
  );
}
