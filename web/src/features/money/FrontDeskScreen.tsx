import { useQuery } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import { useCouples } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { rosterQuery } from '@/domain/entries/queries';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Empty, OfflineNotice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { POLL_MS } from './api';
import { FrontDesk } from './frontDesk/FrontDesk';
import { guestsOf } from './frontDesk/guests';
import { TicketDialog } from './frontDesk/TicketDialog';

export default function FrontDeskScreen() {
  const roster = useQuery({ ...rosterQuery, refetchInterval: POLL_MS });
  const terms = useQuery(termsQuery);
  const couples = useCouples().data?.couples;
  const guests = useMemo(
    () => roster.data && guestsOf(roster.data.people, couples ?? []),
    [roster.data, couples],
  );
  const outcome = useOutcome();
  const search = useRef<HTMLInputElement>(null);
  const [selling, setSelling] = useState(false);
  const expected = guests?.filter(({ entries, person }) => entries > 0 || person.checkedInAt);
  const arrived = expected?.filter(({ person }) => person.checkedInAt);

  /** Ready for the next in the queue: typing replaces the last search. */
  function backToSearch(): void {
    // On a tablet that would raise the keyboard over the dancer's card.
    if (document.activeElement === search.current || matchMedia('(pointer: fine)').matches) {
      search.current?.focus();
      search.current?.select();
    }
  }

  return (
    <AdminPage
      title="Front desk"
      lead={expected?.length ? `${arrived?.length} of ${expected.length} checked in` : undefined}
      actions={
        <>
          <ButtonLink variant="quiet" to="/admin/competitors/add-competitor">
            Add a competitor
          </ButtonLink>
          <Button
            disabled={!terms.data}
            onClick={() => {
              backToSearch();
              setSelling(true);
            }}
          >
            Sell tickets
          </Button>
        </>
      }
    >
      <OfflineNotice />
      {outcome.view}
      {!guests || !terms.data ? (
        <Awaiting query={guests ? terms : roster} />
      ) : guests.length === 0 ? (
        <Empty title="Nobody has registered yet">Dancers can be checked in once they have.</Empty>
      ) : (
        <FrontDesk
          guests={guests}
          hasWaiver={terms.data.waiver !== ''}
          outcome={outcome}
          search={search}
          backToSearch={backToSearch}
        />
      )}
      {selling && terms.data && (
        <TicketDialog
          tickets={terms.data.prices.tickets}
          onDone={outcome.report}
          onClose={() => setSelling(false)}
        />
      )}
    </AdminPage>
  );
}
