import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { useSchedule } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { useSendsMail } from '@/domain/site/site';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import { EntryForm, type EntryFormProps } from './form/EntryForm';
import { meQuery } from './queries';

/** Enters a new dancer, or with `file` adds events for one who is already known. */
export function EntryFormView(props: EntryFormProps) {
  const terms = useQuery(termsQuery);
  const me = useQuery(meQuery);
  const schedule = useSchedule();
  const sendsMail = useSendsMail();
  if (!terms.data) return <Awaiting query={terms} />;
  if (!schedule.data) return <Awaiting query={schedule} />;
  if (!me.data) return <Awaiting query={me} />;

  const { mode, school, file } = props;
  const { events } = schedule.data;
  if (events.length === 0 && (mode === 'public' || file)) {
    return (
      <Empty title="No events yet">Entries can be made once the events have been announced.</Empty>
    );
  }
  if (mode === 'public' && !sendsMail && !me.data.email) {
    return (
      <Empty title="Register with the organizers">
        This server sends no mail, so it can’t confirm an entry. The organizers can enter you.
      </Empty>
    );
  }
  const draftName = file?.person.id ?? (school ? `${mode}.${school}` : mode);
  return (
    <>
      {events.length === 0 && (
        <Notice>
          There are no events yet, so a dancer is added without entries.{' '}
          {mode === 'admin' && <Link to="/admin/setup">Choose the events</Link>}
        </Notice>
      )}
      <EntryForm
        key={draftName}
        {...props}
        draftName={draftName}
        terms={terms.data}
        events={events}
        signedInAs={me.data.email}
      />
    </>
  );
}
