import { count } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Form } from '@/shared/form/Form';
import { Dialog } from '@/shared/ui/Dialog';
import { useCorrectableForm } from '../correction';
import { Tick, toggled } from '../form/Choice';
import controls from '../form/controls.module.css';
import { NO_PARTNER, partnerGaps, toPartner } from '../form/draft';
import { PartnerField } from '../form/PartnerField';
import { useQuote } from '../form/useQuote';
import { useNotify } from '../mail/useNotify';
import { useRecipients } from '../mail/useRecipients';
import { WhoIsMailed } from '../mail/WhoIsMailed';
import { entriesChanged } from '../queries';
import { fullName } from '../words';
import { type Pairing, type Panel, pathOf } from './panel';

interface Props extends Panel {
  pairing: Pairing;
  onClose: () => void;
}

const idsOf = ({ entries }: Pairing) => entries.map(({ id }) => id);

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

export function ChangePartner({ file, terms, pairing, report, onClose }: Props) {
  const personId = file.person.id;
  const notify = useNotify();
  const params = { ...pathOf(file), query: notify.query };
  const { form, correction } = useCorrectableForm({
    saved: { entryIds: idsOf(pairing), partner: NO_PARTNER },
    check: ({ partner }): Record<string, string> => partnerGaps(partner, 'partner', matches),
    save: ({ values: { entryIds, partner } }, reason) => {
      const body = { entryIds, partner: toPartner(partner), reason };
      return unwrap(api.POST('/api/v1/people/{personId}/partner', { params, body }));
    },
    onDone: (_, { entryIds }) => {
      onClose();
      report({ message: `Changed the partner in ${count(entryIds.length, 'event')}.` });
    },
  });
  const { entryIds, partner } = form.values;
  const chosen = toPartner(partner);
  const partnerships = [{ role: pairing.role, partner: chosen, eventIds: [] }];
  const matches = useQuote({ personId, partnerships }, terms.revision, null).partnerMatches(0);
  const recipients = useRecipients(
    personId,
    partner.kind === 'sought' ? null : { entryIds, change: { kind: 'partner', partner: chosen } },
  );
  if (correction) return correction;

  return (
    <Dialog title={pairing.partner ? 'Change partner' : 'Name a partner'} onClose={onClose}>
      <Form form={form} ready={entryIds.length > 0}>
        {pairing.partner && <p>{pairing.partner.name} leaves these events.</p>}
        <PartnerField
          terms={terms}
          name="partner"
          value={partner}
          dancer={file.person}
          matches={matches}
          errorOf={form.error}
          onChange={(partner) => form.set({ partner })}
        />
        <EntryChoice {...{ pairing, entryIds }} onChange={(entryIds) => form.set({ entryIds })} />
        <WhoIsMailed notify={notify}>{recipients}</WhoIsMailed>
      </Form>
    </Dialog>
  );
}

/** Asks first, since it cannot be undone: the partner may then choose someone else. */
export function Decline({ file, viewer, pairing, report, onClose }: Props) {
  const partner = pairing.partner?.name || 'The partner';
  const notify = useNotify();
  const params = { ...pathOf(file), query: notify.query };
  const { form, correction } = useCorrectableForm({
    saved: { entryIds: idsOf(pairing) },
    save: ({ values }, reason) => {
      const body = { ...values, reason };
      return unwrap(api.POST('/api/v1/people/{personId}/decline', { params, body }));
    },
    onDone: (_, { entryIds }) => {
      onClose();
      const declined = count(entryIds.length, 'event');
      report({ message: `Declined ${declined}. ${partner} stays in, with partner TBA.` });
    },
  });
  const { entryIds } = form.values;
  const recipients = useRecipients(file.person.id, { entryIds, change: { kind: 'decline' } });
  if (correction) return correction;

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
          {partner} stays in them with partner TBA.
        </p>
        <EntryChoice {...{ pairing, entryIds }} onChange={(entryIds) => form.set({ entryIds })} />
        <WhoIsMailed notify={notify}>{recipients}</WhoIsMailed>
      </Form>
    </Dialog>
  );
}

export function Drop(props: Omit<Props, 'pairing'> & { entry: Pairing['entries'][number] }) {
  const {
    file,
    entry: { id, name, partner },
    report,
    onClose,
  } = props;
  const notify = useNotify();
  const params = { ...pathOf(file), query: notify.query };
  const body = { entryIds: [id] };
  const recipients = useRecipients(file.person.id, { ...body, change: { kind: 'drop' } });
  return (
    <ConfirmDialog
      title={`Drop ${name}?`}
      submitLabel="Drop"
      danger
      write={() => unwrap(api.POST('/api/v1/people/{personId}/drop', { params, body }))}
      refresh={entriesChanged}
      onDone={() => report({ message: `Dropped ${name}${partner ? ', for both partners' : ''}.` })}
      onClose={onClose}
    >
      <p>
        {partner && `${partner.name || 'The partner'} leaves this event too. `}
        This can’t be undone, but the event can be entered again under Add events.
      </p>
      <WhoIsMailed notify={notify}>{recipients}</WhoIsMailed>
    </ConfirmDialog>
  );
}
