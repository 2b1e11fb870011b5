import { count } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { Dialog } from '@/shared/ui/Dialog';
import { useCorrectableForm } from '../correction';
import { Tick, toggled } from '../form/Choice';
import controls from '../form/controls.module.css';
import { NO_PARTNER, partnerGaps, toPartner } from '../form/draft';
import { PartnerField } from '../form/PartnerField';
import { fullName } from '../words';
import { type Pairing, type Panel, pathOf } from './panel';

interface Props extends Panel {
  pairing: Pairing;
  onClose: () => void;
}

const idsOf = ({ entries }: Pairing) => entries.map(({ id }) => id);

/** Nobody is mailed about what an admin does. */
const told = (viewer: Panel['viewer']) => (viewer === 'admin' ? '' : ', and is told');

interface ChoiceProps {
  pairing: Pairing;
  entryIds: string[];
  onChange: (entryIds: string[]) => void;
}

function EntryChoice({ pairing, entryIds, onChange }: ChoiceProps) {
  return (
    <fieldset className={controls.group}>
      <legend>In these events</legend>
      {pairing.entries.map(({ id, name }) => (
        <Tick
          key={id}
          checked={entryIds.includes(id)}
          onChange={() => onChange(toggled(entryIds, id))}
        >
          {name}
        </Tick>
      ))}
    </fieldset>
  );
}

export function ChangePartner({ file, terms, viewer, pairing, report, onClose }: Props) {
  const { form, correction } = useCorrectableForm({
    saved: { entryIds: idsOf(pairing), partner: NO_PARTNER },
    check: ({ partner }) => partnerGaps(partner, 'partner'),
    save: ({ values: { entryIds, partner } }, reason) => {
      const body = { entryIds, partner: toPartner(partner), reason };
      return unwrap(api.POST('/api/v1/people/{personId}/partner', { params: pathOf(file), body }));
    },
    onDone: (_, { entryIds }) => {
      onClose();
      report({ message: `Changed the partner in ${count(entryIds.length, 'event')}.` });
    },
  });
  if (correction) return correction;

  const { entryIds, partner } = form.values;
  return (
    <Dialog title={pairing.partner ? 'Change partner' : 'Name a partner'} onClose={onClose}>
      <Form form={form} ready={entryIds.length > 0}>
        {pairing.partner && (
          <p>
            {pairing.partner.name} leaves these events{told(viewer)}.
          </p>
        )}
        <PartnerField
          terms={terms}
          name="partner"
          value={partner}
          dancer={file.person}
          errorOf={form.error}
          onChange={(partner) => form.set({ partner })}
        />
        <EntryChoice {...{ pairing, entryIds }} onChange={(entryIds) => form.set({ entryIds })} />
      </Form>
    </Dialog>
  );
}

/** Asks first, since it cannot be undone: the partner may then choose someone else. */
export function Decline({ file, viewer, pairing, report, onClose }: Props) {
  const partner = pairing.partner?.name || 'The partner';
  const { form, correction } = useCorrectableForm({
    saved: { entryIds: idsOf(pairing) },
    save: ({ values }, reason) => {
      const body = { ...values, reason };
      return unwrap(api.POST('/api/v1/people/{personId}/decline', { params: pathOf(file), body }));
    },
    onDone: (_, { entryIds }) => {
      onClose();
      const declined = count(entryIds.length, 'event');
      report({ message: `Declined ${declined}. ${partner} stays in, with partner TBA.` });
    },
  });
  if (correction) return correction;

  const { entryIds } = form.values;
  return (
    <Dialog title="Decline these entries" onClose={onClose}>
      <Form
        form={form}
        submitLabel={`Decline ${count(entryIds.length, 'event')}`}
        danger
        ready={entryIds.length > 0}
      >
        <p>
          {viewer === 'self' ? 'You leave' : `${fullName(file.person)} leaves`} these events.{' '}
          {partner} stays in them with partner TBA{told(viewer)}.
        </p>
        <EntryChoice {...{ pairing, entryIds }} onChange={(entryIds) => form.set({ entryIds })} />
      </Form>
    </Dialog>
  );
}
