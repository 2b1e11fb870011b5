import type { MouseEvent } from 'react';
import { nextToRelease, releaseName } from '@/domain/competition/places';
import type { PostedEvent } from '@/domain/scrutineering/results';
import { useCan } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { Badge } from '@/shared/ui/Badge';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { release, rereadResults, withhold } from './api';
import styles from './results.module.css';

export function ReleaseState({ event }: { event: PostedEvent }) {
  const { placings, released, correctedAt } = event;
  const out = placings.filter((placing) => placing.released).length;
  return (
    <span className={styles.badges}>
      {correctedAt && <Badge>Corrected</Badge>}
      <Badge tone={released ? 'good' : out > 0 ? 'warn' : 'neutral'}>
        {released ? 'Released' : out > 0 ? `${out} of ${placings.length} out` : 'Not released'}
      </Badge>
    </span>
  );
}

export function ReleaseButtons({ event }: { event: PostedEvent }) {
  const waiting = event.placings.filter(({ released }) => !released);
  const last = nextToRelease(event.placings);
  const action = useWrite((work: () => Promise<unknown>) => work(), {
    refresh: rereadResults,
    label: () => `Results of ${event.name}`,
    dependsOn: [waiting.length, event.held],
  });
  const canRelease = useCan('scrutineer');

  const button = (name: string, work: () => Promise<unknown>, variant?: 'quiet') => (
    <Button
      size="small"
      variant={variant}
      disabled={action.busy}
      onClick={({ detail }: MouseEvent) => {
        // The second click of a pair would land on the next place, or on the next final.
        if (detail < 2) action.run(work);
      }}
    >
      {name}
    </Button>
  );
  const offered = canRelease && !event.held && last;

  return (
    <>
      <span className={styles.buttons}>
        {canRelease &&
          waiting.length < event.placings.length &&
          button('Withhold', () => withhold(event), 'quiet')}
        {event.held && (
          <ButtonLink size="small" variant="danger" to={`/admin/scrutineer?round=${event.finalId}`}>
            Review a held card
          </ButtonLink>
        )}
        {offered &&
          button(`Release ${releaseName(event.placings, last)}`, () => release(event, last))}
        {offered && button('Release all', () => release(event))}
      </span>
      {action.failure && <Notice tone="bad">{action.failure}</Notice>}
    </>
  );
}
