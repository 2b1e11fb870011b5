import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Tick, toggled } from '../form/Choice';
import controls from '../form/controls.module.css';
import { NO_PARTNER, partnerGaps, refuseGaps, toPartner } from '../form/draft';
import { PartnerField, partnerFields } from '../form/PartnerField';
import { fullName } from '../words';
import { type Pairing, type Panel, pathOf, useWrite } from './panel';

interface Props extends Panel {
  pairing: Pairing;
  onClose: () => void;
}

/** Which of a pairing's entries are meant: all of them, to begin with. */
function useEntryChoice({ entries }: Pairing) {
  const [entryIds, setEntryIds] = useState(entries.map(({ id }) => id));
  const choice = (
    <fieldset className={controls.group}>
      <legend>In these events</legend>
      {entries.map(({ id, name }) => (
        <Tick
          key={id}
          checked={entryIds.includes(id)}
          onChange={() => setEntryIds(toggled(entryIds, id))}
        >
          {name}
        </Tick>
      ))}
    </fieldset>
  );
  return { entryIds, choice };
}

export function ChangePartner({ file, terms, pairing, report, onClose }: Props) {
  const { entryIds, choice } = useEntryChoice(pairing);
  const [partner, setPartner] = useState(NO_PARTNER);
  const change = useWrite(
    () => {
      refuseGaps(partnerGaps(partner, 'partner'));
      const body = { entryIds, partner: toPartner(partner) };
      return unwrap(api.POST('/api/v1/people/{personId}/partner', { params: pathOf(file), body }));
    },
    {
      onSuccess: () => {
        onClose();
        report({ message: `Changed the partner in ${count(entryIds.length, 'event')}.` });
      },
    },
  );
  return (
    <FormDialog
      title={pairing.partner ? 'Change partner' : 'Name a partner'}
      submitLabel="Save"
      ready={entryIds.length > 0}
      busy={change.isPending}
      refusal={formError(change.error, partnerFields('partner', partner))}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      {pairing.partner && <p>{pairing.partner.name} leaves these events, and is told.</p>}
      <PartnerField
        terms={terms}
        name="partner"
        value={partner}
        dancer={file.person}
        errors={fieldErrors(change.error)}
        onChange={(next) => {
          setPartner(next);
          if (change.isError) change.reset();
        }}
      />
      {choice}
    </FormDialog>
  );
}

/** This one asks first: the place left open is the partner's to fill, so it cannot be undone. */
export function Decline({ file, viewer, pairing, report, onClose }: Props) {
  const { entryIds, choice } = useEntryChoice(pairing);
  const partner = pairing.partner?.name || 'The partner';
  const decline = useWrite(
    () =>
      unwrap(
        api.POST('/api/v1/people/{personId}/decline', { params: pathOf(file), body: { entryIds } }),
      ),
    {
      onSuccess: () => {
        onClose();
        const declined = count(entryIds.length, 'event');
        report({ message: `Declined ${declined}. ${partner} stays in, with partner TBA.` });
      },
    },
  );
  return (
    <FormDialog
      title="Decline these entries"
      submitLabel={`Decline ${count(entryIds.length, 'event')}`}
      danger
      ready={entryIds.length > 0}
      busy={decline.isPending}
      refusal={formError(decline.error, [])}
      onSubmit={decline.mutate}
      onClose={onClose}
    >
      <p>
        {viewer === 'self' ? 'You leave' : `${fullName(file.person)} leaves`} these events.{' '}
        {partner} stays in them with partner TBA, and is told.
      </p>
      {choice}
    </FormDialog>
  );
}
