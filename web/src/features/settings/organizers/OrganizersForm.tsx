import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router';
import { programmeQuery } from '@/domain/competition/publicSite';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { Group } from '../form/Group';
import { SettingsForm } from '../form/SettingsForm';
import settings from '../settings.module.css';
import styles from './OrganizersForm.module.css';

type Organizers = Schemas['Organizer'][];

async function saveOrganizers(
  organizers: Organizers,
  was: { organizers: Organizers },
): Promise<void> {
  await unwrap(api.PUT('/api/v1/organizers', { body: { organizers, was } }));
  queryClient.setQueryData(programmeQuery.queryKey, (old) => old && { ...old, organizers });
}

const tidy = (rows: Organizers) =>
  rows
    .map(({ name, role }) => ({ name: name.trim(), role: role.trim() }))
    .filter(({ name, role }) => name || role);

export function OrganizersForm({ saved }: { saved: Organizers }) {
  const form = useForm({
    draft: 'organizers',
    saved: { organizers: saved },
    tidy: ({ organizers }) => ({ organizers: tidy(organizers) }),
    save: ({ values, was }) => saveOrganizers(values.organizers, was),
  });
  const rows = form.values.organizers;
  const edit = (organizers: Organizers) => form.set({ organizers });
  const list = useRef<HTMLOListElement>(null);

  /** Changes the rows, then puts the focus on the row that the change was about. */
  function arrange(next: Organizers, focus: number) {
    flushSync(() => edit(next));
    list.current?.children[focus]?.querySelector('input')?.focus();
  }

  return (
    <SettingsForm form={form}>
      {form.conflicts.length > 0 && (
        <Notice tone="warn">
          Someone else has just changed this list to:{' '}
          {saved.map(({ name, role }) => (role ? `${name} (${role})` : name)).join(', ') ||
            'nobody'}
          .
        </Notice>
      )}
      <Group
        title="Who is behind it"
        help={
          <>
            Credited on the About and Contact pages, in this order. To let someone sign in,{' '}
            <Link to="/admin/staff">invite them</Link>.
          </>
        }
      >
        {rows.length === 0 && <p className={settings.note}>Nobody is listed yet.</p>}
        <ol ref={list} className={styles.rows}>
          {rows.map((row, index) => {
            const [above, below] = [rows.slice(0, index), rows.slice(index + 1)];
            const change = (fields: Partial<typeof row>) =>
              edit([...above, { ...row, ...fields }, ...below]);
            const who = row.name || `organizer ${index + 1}`;
            return (
              <li key={index}>
                <TextField
                  label="Name"
                  aria-label={`Name of organizer ${index + 1}`}
                  required={row.role.trim() !== ''}
                  error={form.error(`organizers[${index}].name`)}
                  value={row.name}
                  onChange={({ target }) => change({ name: target.value })}
                />
                <TextField
                  label="Role"
                  aria-label={`Role of organizer ${index + 1}`}
                  placeholder="Such as Treasurer"
                  error={form.error(`organizers[${index}].role`)}
                  value={row.role}
                  onChange={({ target }) => change({ role: target.value })}
                />
                <div className={styles.tools}>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`Move up ${who}`}
                    disabled={index === 0}
                    onClick={() =>
                      arrange([...above.slice(0, -1), row, ...above.slice(-1), ...below], index - 1)
                    }
                  >
                    Move up
                  </Button>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`Remove ${who}`}
                    onClick={() => arrange([...above, ...below], Math.max(0, index - 1))}
                  >
                    Remove
                  </Button>
                </div>
              </li>
            );
          })}
        </ol>
        <div>
          <Button onClick={() => arrange([...rows, { name: '', role: '' }], rows.length)}>
            Add an organizer
          </Button>
        </div>
      </Group>
    </SettingsForm>
  );
}
