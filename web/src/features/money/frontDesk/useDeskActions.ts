import { rosterQuery } from '@/domain/entries/queries';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import type { Outcomes } from '@/shared/ui/useOutcome';
import { changePerson, refreshInBackground } from '../api';
import type { Guest } from './guests';

/** Shows the answer at once, since the whole roster takes longer to reload. */
async function change({ person: { id } }: Guest, patch: Schemas['PersonPatch']): Promise<void> {
  const person = await changePerson(id, patch);
  queryClient.setQueryData(
    rosterQuery.queryKey,
    (roster) =>
      roster && {
        ...roster,
        people: roster.people.map((row) => (row.person.id === id ? { ...row, person } : row)),
      },
  );
}

export function useDeskActions(outcome: Outcomes) {
  const options = {
    queue: 'frontDesk',
    refresh: refreshInBackground,
    onDone: outcome.report,
    onFail: outcome.fail,
  };
  const undo = (guest: Guest, patch: Schemas['PersonPatch']) => () =>
    change(guest, patch).then(refreshInBackground);

  const arrival = useWrite(async (guest: Guest) => {
    const checkedIn = !guest.person.checkedInAt;
    await change(guest, { checkedIn });
    return checkedIn
      ? { message: `${guest.name} is checked in.`, undo: undo(guest, { checkedIn: false }) }
      : { message: `${guest.name} is no longer checked in.` };
  }, options);
  const waiver = useWrite(async (guest: Guest) => {
    await change(guest, { waiverAccepted: true });
    return {
      message: `${guest.name} has signed the waiver.`,
      undo: undo(guest, { waiverAccepted: false }),
    };
  }, options);
  return { toggleArrival: arrival.run, signWaiver: waiver.run };
}
