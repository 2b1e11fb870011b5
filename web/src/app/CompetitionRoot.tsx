import { useLayoutEffect, useState } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { useLiveConnection } from '@/domain/live/connection';
import { type Unavailability, unavailability } from '@/domain/site/site';
import { applyAccent } from '@/shared/theme/accent';
import { useSiteTitle } from '@/shared/ui/useTitle';
import { RehearsalBanner } from './chrome/RehearsalBanner';
import { Unavailable } from './Unavailable';

export function CompetitionRoot() {
  const { data, error } = useCompetition();
  const primaryColor = data?.primaryColor;
  const { pathname } = useLocation();
  useSiteTitle(data?.fullName);

  // Asking again clears the error while it waits, and the page must not flicker each time.
  const [why, setWhy] = useState<Unavailability>();
  const answered = data || error ? unavailability(error) : why;
  if (answered !== why) setWhy(answered);

  useLayoutEffect(() => {
    if (primaryColor) applyAccent(primaryColor);
  }, [primaryColor]);

  // On the path alone: filters live in the query, and changing one must not move the page.
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    window.scrollTo(0, 0);
  }, [pathname]);

  return answered ? (
    <Unavailable why={answered} />
  ) : (
    <Connected rehearsal={data?.practice === 'rehearsal'} />
  );
}

function Connected({ rehearsal }: { rehearsal: boolean }) {
  useLiveConnection();
  return (
    <>
      {rehearsal && <RehearsalBanner />}
      <Outlet />
    </>
  );
}
