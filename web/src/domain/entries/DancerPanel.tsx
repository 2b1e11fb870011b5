import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSchedule } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Notice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { EntryFormView } from './EntryFormView';
import { Details } from './panel/Details';
import { Entries } from './panel/Entries';
import { Fee } from './panel/Fee';
import type { Panel, Viewer } from './panel/panel';
import styles from './panel/panel.module.css';
import { Requests } from './panel/Requests';
import { UnsignedWaiver } from './panel/UnsignedWaiver';
import { dancerFileQuery } from './queries';
import { useRegistration } from './useRegistration';

/** A partner can change these entries from elsewhere, and the stream does not say whose changed. */
const POLL_MS = 30_000;

interface Props {
  personId: string;
  viewer: Viewer;
  onChanged?: () => void;
}

/** Everything about one dancer, for them, their captain or an admin to see and change. */
export function DancerPanel({ personId, viewer, onChanged }: Props) {
  const file = useQuery({ ...dancerFileQuery(personId), refetchInterval: POLL_MS });
  const terms = useQuery(termsQuery);
  const schedule = useSchedule();
  const registration = useRegistration();
  const outcome = useOutcome();
  const [adding, setAdding] = useState(false);
  if (!file.data) return <Awaiting query={file} />;
  if (!terms.data) return <Awaiting query={terms} />;
  if (!schedule.data) return <Awaiting query={schedule} />;
  if (!registration.data) return <Awaiting query={registration} />;

  const panel: Panel = {
    file: file.data,
    terms: terms.data,
    events: schedule.data.events,
    viewer,
    editable: viewer === 'admin' || registration.data.open,
    report: (done) => {
      outcome.report(done);
      onChanged?.();
    },
    fail: outcome.fail,
  };

  function onEntered({ entries }: Schemas['DancerFile']) {
    setAdding(false);
    panel.report({ message: `Saved. That makes ${count(entries.length, 'event')}.` });
  }

  if (adding && panel.editable) {
    return (
      <div ref={focusAndReveal} tabIndex={-1} key="adding" className={styles.adding}>
        <Button size="small" onClick={() => setAdding(false)}>
          <span aria-hidden>‹</span> Back to the entries
        </Button>
        <EntryFormView
          mode={viewer === 'self' ? 'public' : viewer}
          file={panel.file}
          onEntered={onEntered}
        />
      </div>
    );
  }
  return (
    <div className={styles.panel}>
      {!panel.editable && (
        <Notice>Registration is closed, so only the organizers can change entries now.</Notice>
      )}
      {outcome.view}
      <Requests {...panel} />
      <UnsignedWaiver {...panel} />
      <Entries
        {...panel}
        onAdd={() => {
          outcome.clear();
          setAdding(true);
        }}
      />
      <Fee {...panel} />
      <Details {...panel} />
    </div>
  );
}

function focusAndReveal(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'start' });
}
