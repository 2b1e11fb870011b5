import { useSchedule } from '@/domain/competition/queries';
import { headline, opensWhen } from '@/domain/entries/deadlines';
import { useRegistration } from '@/domain/entries/useRegistration';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { Awaiting } from '@/shared/ui/States';
import { Card } from './Card';
import { RegistrationDates } from './RegistrationDates';
import styles from './site.module.css';

export function RegistrationCard({ competition }: { competition: Schemas['Competition'] }) {
  const registration = useRegistration();
  const schedule = useSchedule();
  if (!registration.data) return <Awaiting query={registration} />;
  if (!schedule.data) return <Awaiting query={schedule} />;
  const { open, closedBecause } = registration.data;
  const opens = closedBecause === 'notOpenYet' && opensWhen(competition);
  // Deadlines mean nothing until an organizer has confirmed their time zone.
  const hasDates =
    !competition.archived && closedBecause !== 'over' && competition.opening?.confirmed !== false;
  const nothingToEnter = open && schedule.data.events.length === 0;
  return (
    <Card label="Entries">
      <p className={styles.fact}>
        {nothingToEnter
          ? 'Registration opens when the events are announced'
          : headline(registration.data)}
      </p>
      {opens && <p>{opens}</p>}
      {hasDates && <RegistrationDates competition={competition} />}
      {open && !nothingToEnter && (
        <div className={styles.actions}>
          <ButtonLink to="/register" variant="primary">
            Register
          </ButtonLink>
          <ButtonLink to="/TBAList">Find a partner</ButtonLink>
        </div>
      )}
    </Card>
  );
}
