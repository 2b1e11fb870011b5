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

  // A refetch clears the error while it waits. The last reason is kept so the page does not flicker.
  const [why, setWhy] = useState<Unavailability>();
  const answered = data || error ? unavailability(error) : why;
  if (answered !== why) setWhy(answered);

  useLayoutEffect(() => {
    if (primaryColor) applyAccent(primaryColor);
  }, [primaryColor]);

  // Scrolls to the top only when the path changes. Changing a filter in the query must not scroll.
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
