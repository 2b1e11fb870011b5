import { useState } from 'react';
import { Link } from 'react-router';
import { useDay } from '@/domain/money/words';
import { api, unwrap } from '@/shared/api/client';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Breakable } from '@/shared/ui/Breakable';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { FormSection } from '../FormSection';
import { entriesChanged } from '../queries';
import { dancingWith } from '../words';
import { ChangePartner, Decline } from './PairingDialogs';
import { type Pairing, pairingsOf, type Panel, pathOf } from './panel';
import styles from './panel.module.css';

type Entry = Pairing['entries'][number];

export function Entries({ onAdd, ...panel }: Panel & { onAdd: () => void }) {
  const { file, events, viewer, editable, report } = panel;
  const [task, setTask] = useState<{ Dialog: typeof Decline; pairing: Pairing }>();
  const [dropping, setDropping] = useState<Entry>();
  const day = useDay();
  const pairings = pairingsOf(file.entries, events);

  const drop = ({ id }: Entry) =>
    unwrap(
      api.POST('/api/v1/people/{personId}/drop', {
        params: pathOf(file),
        body: { entryIds: [id] },
      }),
    );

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
        const title = dancingWith(role, partner && (partner.name || 'an unnamed dancer'));
        return (
          <div key={key} role="group" aria-label={title} className={styles.pairing}>
            <div>
              <h3>{title}</h3>
              <p className={styles.note}>
                {partner ? aboutPartner(pairing) : <Link to="/TBAList">Find a partner</Link>}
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
              </div>
            )}
          </div>
        );
      })}
      {task && <task.Dialog {...panel} pairing={task.pairing} onClose={() => setTask(undefined)} />}
      {dropping && (
        <ConfirmDialog
          title={`Drop ${dropping.name}?`}
          submitLabel="Drop"
          danger
          write={() => drop(dropping)}
          refresh={entriesChanged}
          onDone={() =>
            report({
              message: `Dropped ${dropping.name}${dropping.partner ? ', for both partners' : ''}.`,
            })
          }
          onClose={() => setDropping(undefined)}
        >
          <p>
            {dropping.partner &&
              `${dropping.partner.name || 'The partner'} leaves this event too. `}
            This can’t be undone, but the event can be entered again under Add events.
          </p>
        </ConfirmDialog>
      )}
    </FormSection>
  );
}

function aboutPartner({ partner, entries }: Pairing): string {
  const byPartner = entries.every(({ enteredByPartner }) => enteredByPartner);
  return [partner?.school, byPartner && `Entered by ${partner?.name}`].filter(Boolean).join(' · ');
}
