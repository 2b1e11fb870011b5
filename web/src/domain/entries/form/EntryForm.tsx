import type { Event } from '@/domain/competition/schedule';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { BareForm } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { FormSection } from '../FormSection';
import { useNotify } from '../mail/useNotify';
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
import { FormMail } from './FormMail';
import { Held } from './Held';
import { Mailed } from './Mailed';
import { answerTo, SOMEONE_ELSE, UNANSWERED } from './matches';
import { PartnershipFields } from './PartnershipFields';
import { Price } from './Price';
import { SameDancer } from './SameDancer';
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
  /** Not called for a registration that waits, on its mail or on someone to vouch: the form says so itself. */
  onEntered?: (file: Schemas['DancerFile']) => void;
}

interface Props extends EntryFormProps {
  draftName: string;
  terms: Schemas['Terms'];
  events: Event[];
  signedInAs: string | null;
}

const WHOLE_ADDRESS = /^\S+@\S+\.\w{2,}$/;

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

  // A captain cannot accept it for a dancer.
  const asksWaiver = mode !== 'captain' && terms.waiver !== '' && !file?.person.waiverAcceptedAt;
  const typed: Schemas['EntryForm'] = {
    ...(file ? { personId: file.person.id } : { dancer: toDetails(dancer) }),
    partnerships: toPartnerships(partnerships),
    acceptsWaiver: asksWaiver && draft.acceptedWaiver === terms.waiver,
  };
  const email = dancer.email.trim();
  const byMail = own && !file && email.toLowerCase() !== signedInAs?.toLowerCase();
  const quoting = useQuote(
    { ...typed, sameAs: draft.sameAs === SOMEONE_ELSE ? undefined : draft.sameAs },
    terms.revision,
    !byMail && WHOLE_ADDRESS.test(email) ? email : null,
  );
  // A mailed form is asked about on its link's page, once the address is proven.
  const matches = byMail ? [] : quoting.dancerMatches;
  const answer = answerTo(matches, draft.sameAs);
  const body = {
    ...typed,
    ...answer,
    partnerships: typed.partnerships.filter(({ eventIds }) => eventIds.length > 0),
  };
  const notify = useNotify();

  // The values are in `draft`, which only this tab keeps: the computer may be a shared one.
  const form = useForm({
    saved: {},
    check: () => ({
      ...partnershipGaps(partnerships, !own && !file, quoting.partnerMatches),
      sameAs: answer ? undefined : UNANSWERED,
    }),
    save: async () => {
      if (byMail) return mail(body).then(() => setDraft({ ...draft, mailed: true }));
      const entered = await unwrap(
        api.POST('/api/v1/enrolments', { params: { query: notify.query }, body }),
      );
      setDraft(null);
      return entered;
    },
    // Not awaited: the new dancer's arrival in a list may replace this form before `onDone`.
    refresh: () => void entriesChanged(),
    onDone: (entered) => entered && 'person' in entered && onEntered?.(entered),
  });

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    if (form.view.invalid || form.write.error) form.clearErrors();
  }
  const replace = (index: number, ...next: PartnershipDraft[]) =>
    change({ partnerships: partnerships.flatMap((old, at) => (at === index ? next : [old])) });

  const sent = form.write.answer;
  if (sent && 'waitsFor' in sent) return <Held {...sent} />;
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
            onChange={(next) =>
              change({
                dancer: next,
                sameAs: fullName(next) === fullName(dancer) ? draft.sameAs : undefined,
              })
            }
          />
          <SameDancer
            {...{ matches, own }}
            name={fullName(dancer)}
            answer={draft.sameAs}
            error={matches.length > 0 ? form.error('sameAs') : undefined}
            onAnswer={(sameAs) => change({ sameAs })}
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
                matches={quoting.partnerMatches(index)}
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
      <FormMail {...{ partnerships, own, byMail, notify }} isNew={!file} />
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
