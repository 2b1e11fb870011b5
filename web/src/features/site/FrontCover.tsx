import { dateRange } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { howSoon } from '@/shared/time/clock';
import { ButtonLink } from '@/shared/ui/Button';
import { Cover } from '@/shared/ui/Cover';
import { CalendarLink } from './CalendarLink';
import type { Stage } from './stage';

interface Props {
  competition: Schemas['Competition'];
  stage: Stage;
  now: string;
}

export function FrontCover({ competition, stage, now }: Props) {
  const {
    fullName,
    startDate,
    endDate,
    location: place,
    description,
    resultsPageShown,
  } = competition;
  const eyebrow = {
    ahead: startDate ? `Dancing begins ${howSoon(now, startDate)}` : 'Ballroom competition',
    live: 'Programme',
    over: 'Thank you for dancing',
  }[stage];
  return (
    <Cover
      eyebrow={eyebrow}
      title={fullName}
      subtitle={[dateRange(startDate, endDate), place].filter(Boolean).join('\n')}
      blurb={stage === 'live' ? null : description}
      compact={stage === 'live'}
    >
      {stage === 'ahead' && (
        <>
          <ButtonLink to="/details" variant="primary">
            Events and details
          </ButtonLink>
          <CalendarLink competition={competition} />
        </>
      )}
      {stage === 'live' && (
        <ButtonLink to="/live" variant="primary">
          Follow live
        </ButtonLink>
      )}
      {stage !== 'ahead' && resultsPageShown && (
        <ButtonLink to="/results" variant={stage === 'over' ? 'primary' : 'secondary'}>
          Results
        </ButtonLink>
      )}
      {stage === 'over' && <ButtonLink to="/live">Every round</ButtonLink>}
    </Cover>
  );
}
