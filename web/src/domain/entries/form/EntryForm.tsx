import type { Event } from '@/domain/competition/schedule';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { BareForm } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { FormSection } from '../FormSection';
import { entriesChanged } from '../queries';
import { fullName } from '../words';
import { DetailsFields } from './DetailsFields';
import {
  blankDraft,
  type DetailsDraft,
  type Draft,
  NO_PARTNERSHIP,
  type PartnershipDraft,
  partnershipGaps,
  prefilled,
  stillOffered,
  toDetails,
  toPartnerships,
} from './draft';
import styles from './form.module.css';
import { Mailed } from './Mailed';
import { PartnershipFields } from './PartnershipFields';
import { Price } from './Price';
import { SubmitBar } from './SubmitBar';
import { useDraft } from './useDraft';
import { useQuote } from './useQuote';
import { Waiver } from './Waiver';

export interface EntryFormProps {
  /** Who is typing: the dancer, their captain or an admin. */
  mode: 'public' | 'captain' | 'admin';
  /** The name of the school that a new dancer must be of. */
  school?: string;
  /** What a new dancer starts with. In a form already begun, it fills only the gaps. */
  known?: Partial<DetailsDraft>;
  file?: Schemas['DancerFile'];
  /** Not called for a registration that waits on its mail: the form says so itself. */
  onEntered?: (file: Schemas['DancerFile']) => void;
}

interface Props extends EntryFormProps {
  draftName: string;
  terms: Schemas['Terms'];
  events: Event[];
  signedInAs: string | null;
}

const mail = (body: Schemas['EntryForm']) => unwrap(api.POST('/api/v1/registrations', { body }));

export function EntryForm(props: Props) {
  const { mode, school, known, file, onEntered, draftName, terms, events, signedInAs } = props;
  const own = mode === 'public';
  const blank = blankDraft({ school: school ?? '', ...known }, file?.entries);
  const [stored, setDraft] = useDraft(draftName, blank);
  const draft = stillOffered(
    prefilled(stored, known),
    events.map(({ id }) => id),
    terms.prices.categories.map(({ id }) => id),
  );
  const { dancer, partnerships } = draft;

  const asksWaiver = terms.waiver !== '' && !file?.person.waiverAcceptedAt;
  const body: Schemas['EntryForm'] = {
    ...(file ? { personId: file.person.id } : { dancer: toDetails(dancer) }),
    partnerships: toPartnerships(partnerships),
    acceptsWaiver: asksWaiver && draft.acceptedWaiver === terms.waiver,
  };
  const quoting = useQuote(body, terms.revision, signedInAs);
  const byMail = own && !file && dancer.email.trim().toLowerCase() !== signedInAs?.toLowerCase();

  // The values are in `draft`, which only this tab keeps: the computer may be a shared one.
  const form = useForm({
    saved: {},
    check: () => partnershipGaps(partnerships, !own && !file),
    save: async () => {
      if (byMail) return mail(body).then(() => setDraft({ ...draft, mailed: true }));
      const entered = await unwrap(api.POST('/api/v1/enrolments', { body }));
      setDraft(null);
      return entered;
    },
    // Not awaited: the new dancer's arrival in a list may replace this form before `onDone`.
    refresh: () => void entriesChanged(),
    onDone: (entered) => entered && onEntered?.(entered),
  });

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    if (form.view.invalid || form.write.error) form.clearErrors();
  }
  const replace = (index: number, ...next: PartnershipDraft[]) =>
    change({ partnerships: partnerships.flatMap((old, at) => (at === index ? next : [old])) });

  if (draft.mailed) {
    return (
      <Mailed
        email={dancer.email}
        send={() => mail(body)}
        onEdit={() => change({ mailed: false })}
        onStartOver={() => setDraft(null)}
      />
    );
  }

  const person = file?.person ?? dancer;
  const picked = partnerships.flatMap(({ eventIds }) => eventIds);
  const taken = new Map([
    ...picked.map((id) => [id, 'with another partner'] as const),
    ...(file?.entries ?? []).map(({ eventId }) => [eventId, 'already entered'] as const),
  ]);

  return (
    <BareForm form={form} className={styles.form}>
      {!file && (
        <FormSection title={own ? 'About you' : 'The dancer'}>
          <DetailsFields
            terms={terms}
            value={dancer}
            own={own}
            fixedSchool={school !== undefined}
            email={{ required: own, hint: emailHint(own, byMail, signedInAs) }}
            errorOf={(field) => form.error(`dancer.${field}`)}
            onChange={(next) => change({ dancer: next })}
          />
        </FormSection>
      )}
      {events.length > 0 && (
        <>
          {partnerships.map((partnership, index) => (
            <FormSection
              key={index}
              title={partnerships.length > 1 ? `Partnership ${index + 1}` : 'Partner and events'}
              action={
                partnerships.length > 1 && (
                  <Button size="small" variant="quiet" onClick={() => replace(index)}>
                    Remove
                  </Button>
                )
              }
            >
              <PartnershipFields
                {...{ terms, events, taken }}
                errorOf={form.error}
                name={`partnerships[${index}]`}
                value={partnership}
                roleLabel={own ? 'Your role' : 'Their role'}
                dancer={{ id: file?.person.id, school: person.school }}
                ownLevels={Object.values(person.levels).flatMap((level) => level ?? [])}
                onChange={(next) => replace(index, next)}
              />
            </FormSection>
          ))}
          <Button
            className={styles.another}
            onClick={() => change({ partnerships: [...partnerships, NO_PARTNERSHIP] })}
          >
            Add another partner or role
          </Button>
        </>
      )}
      <Price quoting={quoting} name={fullName(person) || (own ? 'You' : 'The dancer')} />
      {asksWaiver && (
        <FormSection title="Waiver">
          <Waiver
            text={terms.waiver}
            label={own ? 'I have read and accept the waiver' : 'They have accepted the waiver'}
            required={own}
            accepted={draft.acceptedWaiver === terms.waiver}
            onChange={(accepted) => change({ acceptedWaiver: accepted ? terms.waiver : '' })}
          />
        </FormSection>
      )}
      <SubmitBar
        quoting={quoting}
        picked={picked.length}
        held={file?.entries.length ?? 0}
        label={file ? 'Enter' : own ? 'Register' : 'Add dancer'}
        form={form}
      />
    </BareForm>
  );
}

function emailHint(own: boolean, byMail: boolean, signedInAs: string | null): string {
  if (!own) return 'Optional. With it, they can sign in and see their entries.';
  if (!byMail) return 'You are signed in with this address, so you are entered at once.';
  return signedInAs
    ? `Any address but ${signedInAs} is mailed a link to confirm.`
    : 'For your link to confirm. Never made public.';
}
