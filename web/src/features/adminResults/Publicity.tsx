import { useCompetition } from '@/domain/competition/queries';
import { useCan } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Awaiting, Notice } from '@/shared/ui/States';
import { Switch } from '@/shared/ui/Switch';
import { changeCompetition } from './api';
import styles from './results.module.css';

interface Setting {
  name: string;
  help: string;
  isOn: (competition: Schemas['Competition']) => boolean;
  patch: (on: boolean) => Schemas['CompetitionPatch'];
}

const SETTINGS: Setting[] = [
  {
    name: 'Results pages',
    help: 'The public site has a Results section. Without it, released places are still on the live page.',
    isOn: ({ resultsPageShown }) => resultsPageShown,
    patch: (on) => ({ resultsPageShown: on }),
  },
  {
    name: 'Release on posting',
    help: 'From now on, a final’s places are public the moment it is posted, without waiting for the awards.',
    isOn: ({ settings }) => settings.releaseOnPosting,
    patch: (on) => ({ settings: { releaseOnPosting: on } }),
  },
  {
    name: 'Judges’ marks',
    help: 'Once an event is released, anyone can see how each judge marked it.',
    isOn: ({ settings }) => !settings.hideMarks,
    patch: (on) => ({ settings: { hideMarks: !on } }),
  },
  {
    name: 'School standings',
    help: 'The schools’ points from released finals. Switch this off to save the team trophy for the end.',
    isOn: ({ settings }) => !settings.hideStandings,
    patch: (on) => ({ settings: { hideStandings: !on } }),
  },
];

export function Publicity() {
  const query = useCompetition();
  const isAdmin = useCan('organize');
  const competition = query.data;
  if (!competition) return <Awaiting query={query} />;

  return (
    <fieldset className={styles.switches} disabled={!isAdmin}>
      <legend>{isAdmin ? 'Each takes effect at once.' : 'Only an admin can change these.'}</legend>
      {SETTINGS.map((setting) => (
        <SettingSwitch key={setting.name} setting={setting} on={setting.isOn(competition)} />
      ))}
    </fieldset>
  );
}

function SettingSwitch({ setting: { name, help, patch }, on }: { setting: Setting; on: boolean }) {
  const change = useWrite(({ wanted }: { wanted: boolean }) => changeCompetition(patch(wanted)), {
    queue: 'publicity',
    label: () => name,
  });
  return (
    <>
      <Switch
        name={name}
        help={help}
        on={change.busy && change.input ? change.input.wanted : on}
        onChange={(wanted) => change.run({ wanted })}
      />
      {change.failure && <Notice tone="bad">{change.failure}</Notice>}
    </>
  );
}
