import type { Schemas } from '@/shared/api/types';
import { TextField } from '@/shared/ui/Field';
import { Switch } from '@/shared/ui/Switch';
import { Group, Pair } from '../form/Group';
import { SettingsForm } from '../form/SettingsForm';
import { useCompetitionForm } from '../form/useCompetitionForm';
import { ColorPicker } from './ColorPicker';
import { CurrencyPicker } from './pickers';
import { WhenAndWhereFields } from './WhenAndWhereFields';

const ADDRESS = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false };

export function DetailsTab({ competition }: { competition: Schemas['Competition'] }) {
  const form = useCompetitionForm('details', competition);
  const { field, values } = form;
  const unconfirmed = competition.opening?.confirmed === false;
  return (
    <SettingsForm form={form}>
      <Group title="Name" help="On every page, and in the preview when someone shares your link.">
        <TextField label="Competition name" required {...field('fullName')} />
        <TextField
          label="Description"
          hint="One line, such as “Two days of collegiate ballroom, newcomers welcome.”"
          {...field('description')}
        />
      </Group>

      <Group title="When and where" help="Deadlines and schedules follow the venue’s time zone.">
        <WhenAndWhereFields
          field={field}
          required={unconfirmed && values.confirmed}
          onZone={(timeZone) => form.set({ timeZone })}
          besideZone={<CurrencyPicker form={form} />}
        />
        {unconfirmed && (
          <Switch
            name="These are right"
            help="Nobody has confirmed the dates, the place and the time zone yet."
            on={values.confirmed}
            onChange={(confirmed) => form.set({ confirmed })}
          />
        )}
      </Group>

      <Group title="Color" help="One color brands the whole site. Your school’s is a good start.">
        <ColorPicker form={form} />
      </Group>

      <Group title="Contact and links" help="All optional, and all shown to the public.">
        <Pair>
          <TextField label="Contact email" type="email" {...ADDRESS} {...field('contactEmail')} />
          <TextField label="Website" inputMode="url" {...ADDRESS} {...field('socials.website')} />
        </Pair>
        <Pair>
          <TextField
            label="Instagram"
            hint="A handle, or its address."
            {...ADDRESS}
            {...field('socials.instagram')}
          />
          <TextField
            label="Facebook"
            hint="A page’s name, or its address."
            {...ADDRESS}
            {...field('socials.facebook')}
          />
        </Pair>
      </Group>
    </SettingsForm>
  );
}
