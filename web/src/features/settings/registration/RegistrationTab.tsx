import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { termsQuery } from '@/domain/competition/terms';
import type { Schemas } from '@/shared/api/types';
import { todayIn } from '@/shared/time/clock';
import { Button } from '@/shared/ui/Button';
import { Choices } from '@/shared/ui/Choices';
import { TextAreaField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import { zoneAndCity } from '../details/zones';
import { suggestDeadlines, toDeadline } from '../form/deadlines';
import { Group } from '../form/Group';
import { SettingsForm } from '../form/SettingsForm';
import { OpeningGroup } from '../opening/OpeningGroup';
import styles from '../settings.module.css';
import { DeadlineField } from './DeadlineField';
import { useRegistrationForm } from './useRegistrationForm';

const STATUSES: {
  value: Schemas['Competition']['registrationStatus'];
  name: string;
  help: string;
}[] = [
  { value: null, name: 'Follow the deadlines', help: 'It moves on and closes by itself.' },
  { value: 'EARLY', name: 'Keep it early', help: 'Open, and every entry counts as early.' },
  { value: 'OPEN', name: 'Keep it open', help: 'Open, and every entry counts as regular.' },
  { value: 'CLOSED', name: 'Close it now', help: 'Closed until you choose otherwise.' },
];

interface Props {
  competition: Schemas['Competition'];
}

export function RegistrationTab({ competition }: Props) {
  const terms = useQuery(termsQuery);
  if (!terms.data) return <Awaiting query={terms} />;
  return (
    <>
      <OpeningGroup competition={competition} />
      <Fields competition={competition} waiver={terms.data.waiver ?? ''} />
    </>
  );
}

function Fields({ competition, waiver }: Props & { waiver: string }) {
  const form = useRegistrationForm(competition, waiver);
  const { startDate, timeZone } = competition;
  const suggested = suggestDeadlines(startDate ?? '', todayIn(timeZone));
  const withoutRegular = toDeadline(form.values.dateRegistrationEarly)
    ? 'No regular period: entries are late as soon as the early one ends.'
    : 'No entry counts as late.';

  return (
    <SettingsForm form={form}>
      <Group
        title="Deadlines"
        help={
          <>
            Each is optional. Times are in {zoneAndCity(timeZone)}.{' '}
            <Link to="?tab=details">Change the zone</Link>
          </>
        }
      >
        {!startDate && (
          <p className={styles.note}>
            <Link to="?tab=details">Give your first day</Link>, and we’ll suggest the dates.
          </p>
        )}
        {suggested && (
          <div className={styles.row}>
            <Button size="small" onClick={() => form.set(suggested)}>
              Suggest dates
            </Button>
            <span className={styles.note}>Counted back from your first day.</span>
          </div>
        )}
        <DeadlineField
          form={form}
          name="dateRegistrationEarly"
          label="Early period ends"
          meaning={(when) => (when ? `Entries are early until ${when}.` : 'No early period.')}
        />
        <DeadlineField
          form={form}
          name="dateRegistrationOpen"
          label="Regular period ends"
          meaning={(when) => (when ? `Entries are late after ${when}.` : withoutRegular)}
        />
        <DeadlineField
          form={form}
          name="dateRegistrationClosed"
          label="Registration closes"
          meaning={(when) =>
            when
              ? `Nobody can register after ${when}.`
              : 'It stays open until you close it, or the competition ends.'
          }
        />
      </Group>

      <Group title="Override" help="For when the floor is full, or you give everyone one more day.">
        <Choices
          label="Registration status"
          options={STATUSES}
          value={form.values.registrationStatus}
          onChange={(registrationStatus) => form.set({ registrationStatus })}
        />
      </Group>

      <Group title="Waiver" help="Dancers accept it as they register. Leave it empty for none.">
        <TextAreaField label="Waiver text" rows={6} {...form.field('text')} />
      </Group>
    </SettingsForm>
  );
}
