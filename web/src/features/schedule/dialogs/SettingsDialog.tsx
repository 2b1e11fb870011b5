import { competitionQuery, timesQuery } from '@/domain/competition/queries';
import { RELOAD_HELP, ReloadScreens } from '@/domain/eventSettings/ReloadScreens';
import { SWITCH_GROUPS } from '@/domain/eventSettings/switches';
import { putSnapshot } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { Switch } from '@/shared/ui/Switch';
import { useBoard } from '../plan/board';
import styles from './dialogs.module.css';

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { settings } = useBoard().competition;
  const form = useForm({
    saved: { settings },
    save: async ({ changes }) =>
      putSnapshot(
        competitionQuery,
        await unwrap(api.PATCH('/api/v1/competition', { body: changes })),
      ),
    refresh: () => void queryClient.invalidateQueries({ queryKey: timesQuery.queryKey }),
    onDone: onClose,
  });

  return (
    <Dialog title="Event settings" onClose={onClose}>
      <Form form={form} ready={form.dirty}>
        {SWITCH_GROUPS.map(({ title, switches }) => (
          <section key={title} className={styles.switches}>
            <h3 className="eyebrow">{title}</h3>
            {switches.map(({ setting, name, help }) => (
              <Switch
                key={setting}
                name={name}
                help={help}
                on={form.values.settings[setting]}
                onChange={(on) => form.setValue(`settings.${setting}`, on)}
              />
            ))}
          </section>
        ))}
        <section className={styles.switches}>
          <h3 className="eyebrow">Live screens</h3>
          <p className={styles.lead}>{RELOAD_HELP}</p>
          <ReloadScreens />
        </section>
      </Form>
    </Dialog>
  );
}
