import { useState } from 'react';
import { Link } from 'react-router';
import { useDay } from '@/domain/money/words';
import type { Schemas } from '@/shared/api/types';
import { Breakable } from '@/shared/ui/Breakable';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { FormSection } from '../FormSection';
import { dancingWith } from '../words';
import { CorrectPartner } from './CorrectPartner';
import { ChangePartner, Decline, Drop } from './PairingDialogs';
import { type Pairing, pairingsOf, type Panel } from './panel';
import styles from './panel.module.css';

type Entry = Pairing['entries'][number];

export function Entries({ onAdd, ...panel }: Panel & { onAdd: () => void }) {
  const { file, events, viewer, editable } = panel;
  const [task, setTask] = useState<{ Dialog: typeof Decline; pairing: Pairing }>();
  const [dropping, setDropping] = useState<Entry>();
  const [correcting, setCorrecting] = useState<Schemas['EnteredPartner']>();
  const day = useDay();
  const pairings = pairingsOf(file.entries, events);

  return (
    <FormSection
      title="Entries"
      action={
        editable && (
          <Button size="small" variant="primary" onClick={onAdd}>
            Add events
          </Button>
        )
      }
    >
      {file.flags.map(({ key, message, waivedBecause }) => (
        <Notice key={key} tone={waivedBecause === null ? 'warn' : 'neutral'}>
          {message} {waivedBecause !== null && `The organizers allow it: ${waivedBecause}`}
        </Notice>
      ))}
      {pairings.length === 0 && <p className={styles.note}>Not entered in any event.</p>}
      {pairings.map((pairing) => {
        const { key, role, partner, entries } = pairing;
        const typedIn = file.enteredPartners.find(({ id }) => id === partner?.id);
        const title = dancingWith(role, partner && (partner.name || 'an unnamed dancer'));
        return (
          <div key={key} role="group" aria-label={title} className={styles.pairing}>
            <div>
              <h3>{title}</h3>
              <p className={styles.note}>
                {partner ? (
                  aboutPartner(pairing, typedIn)
                ) : (
                  <Link to="/TBAList">Find a partner</Link>
                )}
              </p>
            </div>
            <ul className={styles.entries}>
              {entries.map((entry) => (
                <li key={entry.id}>
                  <span>
                    <Breakable>{entry.name}</Breakable>
                    {viewer === 'admin' && (
                      <small className={styles.when}> Entered {day(entry.registeredAt)}</small>
                    )}
                  </span>
                  {editable && (
                    <Button
                      size="small"
                      variant="quiet"
                      aria-label={`Drop ${entry.name}`}
                      onClick={() => setDropping(entry)}
                    >
                      Drop
                    </Button>
                  )}
                </li>
              ))}
            </ul>
            {editable && (
              <div className={styles.buttons}>
                <Button size="small" onClick={() => setTask({ Dialog: ChangePartner, pairing })}>
                  {partner ? 'Change partner' : 'Name a partner'}
                </Button>
                {partner && (
                  <Button size="small" onClick={() => setTask({ Dialog: Decline, pairing })}>
                    {viewer === 'self' ? 'Decline' : 'Decline for them'}
                  </Button>
                )}
                {typedIn && (
                  <Button size="small" onClick={() => setCorrecting(typedIn)}>
                    Correct their details
                  </Button>
                )}
              </div>
            )}
          </div>
        );
      })}
      {task && <task.Dialog {...panel} pairing={task.pairing} onClose={() => setTask(undefined)} />}
      {dropping && <Drop {...panel} entry={dropping} onClose={() => setDropping(undefined)} />}
      {correcting && (
        <CorrectPartner {...panel} partner={correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </FormSection>
  );
}

function aboutPartner({ partner, entries }: Pairing, typedIn?: Schemas['EnteredPartner']): string {
  const byPartner = entries.every(({ enteredByPartner }) => enteredByPartner);
  return [
    partner?.school,
    typedIn && (typedIn.email ?? 'No email address'),
    byPartner && `Entered by ${partner?.name}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
