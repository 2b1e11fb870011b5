import { useLayoutEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { Awaiting } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { useRoster } from '../api';
import { DancerList } from './DancerList';
import { OpenDancer } from './OpenDancer';

export function DancersTab() {
  const roster = useRoster();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const outcome = useOutcome();
  const openId = params.get('dancer');
  const [place, setPlace] = useState<{ personId: string; top: number }>();

  // A dancer opens at the top of the page, and the list comes back where it was left.
  useLayoutEffect(() => {
    scrollTo(0, openId ? 0 : (place?.top ?? 0));
  }, [openId, place]);
  if (!roster.data) return <Awaiting query={roster} />;

  /** A dancer's address, or the list's, with the list's filters kept. */
  function addressOf(personId?: string, search = params.get('q')): string {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ q: search, dancer: personId })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    return `?${next}`;
  }

  return (
    <>
      {outcome.view}
      {openId ? (
        <OpenDancer
          key={openId}
          personId={openId}
          roster={roster.data}
          back={addressOf()}
          onLeave={outcome.clear}
          onGone={(message, keptId) => {
            outcome.report({ message });
            void navigate(addressOf(keptId), { replace: true });
          }}
        />
      ) : (
        <DancerList
          roster={roster.data}
          addressOf={addressOf}
          lastOpened={place?.personId}
          onOpen={(personId) => {
            outcome.clear();
            setPlace({ personId, top: scrollY });
          }}
        />
      )}
    </>
  );
}
