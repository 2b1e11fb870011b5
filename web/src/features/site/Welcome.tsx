import { lazy, Suspense } from 'react';
import { useProgramme } from '@/domain/competition/publicSite';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { ErrorState, Loading } from '@/shared/ui/States';
import { textOf } from './pages';
import { RegistrationCard } from './RegistrationCard';
import styles from './Welcome.module.css';

// On bad wifi the floor must neither wait for the Markdown parser nor fail with it.
const Prose = lazy(() =>
  import('./Prose').then(
    ({ Prose }) => ({ default: Prose }),
    () => ({ default: ({ text }: { text: string }) => <p className={styles.plain}>{text}</p> }),
  ),
);

interface Props {
  competition: Schemas['Competition'];
  withRegistration: boolean;
}

/** The organisers' own words on the front page, beside the state of registration. */
export function Welcome({ competition, withRegistration }: Props) {
  const { data, error, refetch } = useProgramme();
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  const text = textOf(data, 'home');
  if (!text && !withRegistration) return null;
  return (
    <div className={classes(text && (withRegistration ? styles.spread : styles.sheet))}>
      {withRegistration && <RegistrationCard competition={competition} />}
      {text && (
        <Suspense fallback={<Loading />}>
          <Prose text={text} />
        </Suspense>
      )}
    </div>
  );
}
