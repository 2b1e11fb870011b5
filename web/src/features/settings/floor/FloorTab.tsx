import { RELOAD_HELP, ReloadScreens } from '@/domain/eventSettings/ReloadScreens';
import { SWITCH_GROUPS } from '@/domain/eventSettings/switches';
import type { Schemas } from '@/shared/api/types';
import { Choices } from '@/shared/ui/Choices';
import { TextField } from '@/shared/ui/Field';
import { Switch } from '@/shared/ui/Switch';
import { Group, Pair } from '../form/Group';
import { SettingsForm } from '../form/SettingsForm';
import { useCompetitionForm } from '../form/useCompetitionForm';

export function FloorTab({ competition }: { competition: Schemas['Competition'] }) {
  const form = useCompetitionForm('floor', competition);
  const { values, setValue, field } = form;
  return (
    <SettingsForm form={form}>
      <Group title="Results pages" help="Show them on the morning of the competition.">
        <Choices
          label="Results pages"
          value={values.resultsPageShown}
          onChange={(shown) => setValue('resultsPageShown', shown)}
          options={[
            { value: false, name: 'Hidden', help: 'The site’s main button reads Register.' },
            { value: true, name: 'Shown', help: 'The site’s main button reads See Results.' },
          ]}
        />
      </Group>

      <Group
        title="A final’s placings"
        help="Recalls are always public as soon as they are posted."
      >
        <Choices
          label="When placings become public"
          value={values.settings.releaseOnPosting}
          onChange={(release) => setValue('settings.releaseOnPosting', release)}
          options={[
            {
              value: false,
              name: 'Keep them for the awards',
              help: 'They stay secret until your staff release them.',
            },
            {
              value: true,
              name: 'Release on posting',
              help: 'They are public the moment the scrutineer posts them.',
            },
          ]}
        />
      </Group>

      <Group title="Round names" help="What the rounds before the Quarter-Final are called.">
        <Choices<Schemas['RoundNaming']>
          label="Round names"
          value={values.settings.roundNaming}
          onChange={(naming) => setValue('settings.roundNaming', naming)}
          options={[
            { value: 'ordinals', name: 'Counted', help: '1st Round, 2nd Round, Quarter-Final' },
            { value: 'fractions', name: 'Fractions', help: '1/16, 1/8, Quarter-Final' },
          ]}
        />
      </Group>

      <Group title="Heats" help="A big round is split into heats, so that everyone has room.">
        <Pair>
          <TextField
            label="Couples per heat"
            hint="The most that your floor holds at once. About 20 suits most halls."
            type="number"
            required
            min={1}
            max={100}
            {...field('settings.couplesPerHeat')}
          />
          <div />
        </Pair>
      </Group>

      {SWITCH_GROUPS.map(({ title, help, switches }) => (
        <Group key={title} title={title} help={help}>
          {switches.map(({ setting, name, help }) => (
            <Switch
              key={setting}
              name={name}
              help={help}
              on={values.settings[setting]}
              onChange={(on) => setValue(`settings.${setting}`, on)}
            />
          ))}
        </Group>
      ))}

      <Group title="Live screens" help={RELOAD_HELP}>
        <ReloadScreens />
      </Group>
    </SettingsForm>
  );
}
