import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { competitionQuery, timesQuery } from '@/domain/competition/queries';
import { RELOAD_HELP, ReloadScreens } from '@/domain/eventSettings/ReloadScreens';
import { SWITCH_GROUPS, type SwitchName } from '@/domain/eventSettings/switches';
import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { formError } from '@/shared/api/fieldErrors';
import { queryClient } from '@/shared/api/queryClient';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Switch } from '@/shared/ui/Switch';
import { useBoard } from '../plan/board';
import styles from './dialogs.module.css';

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { settings } = useBoard().competition;
  const [changes, setChanges] = useState<Partial<Record<SwitchName, boolean>>>({});
  const saving = useMutation({
    mutationFn: () => unwrap(api.PATCH('/api/v1/competition', { body: { settings: changes } })),
    onSuccess: (competition) => {
      putSnapshot(competitionQuery, competition);
      void queryClient.invalidateQueries({ queryKey: timesQuery.queryKey });
      onClose();
    },
  });

  return (
    <FormDialog
      title="Event settings"
      submitLabel="Save"
      ready={Object.keys(changes).length > 0}
      busy={saving.isPending}
      refusal={formError(saving.error, [])}
      onSubmit={() => saving.mutate()}
      onClose={onClose}
    >
      {SWITCH_GROUPS.map(({ title, switches }) => (
        <section key={title} className={styles.switches}>
          <h3 className="eyebrow">{title}</h3>
          {switches.map(({ setting, name, help }) => (
            <Switch
              key={setting}
              name={name}
              help={help}
              on={changes[setting] ?? settings[setting]}
              onChange={(on) => setChanges({ ...changes, [setting]: on })}
            />
          ))}
        </section>
      ))}
      <section className={styles.switches}>
        <h3 className="eyebrow">Live screens</h3>
        <p className={styles.lead}>{RELOAD_HELP}</p>
        <ReloadScreens />
      </section>
    </FormDialog>
  );
}
