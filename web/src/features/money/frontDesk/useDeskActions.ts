import { useQueryClient } from '@tanstack/react-query';
import type { Schemas } from '@/shared/api/types';
import { changePerson } from '../api';
import { type Outcomes, useReportedWrite } from '../useReportedWrite';
import type { Guest } from './guests';
import { frontDeskQuery } from './queries';

export function useDeskActions(outcome: Outcomes) {
  const client = useQueryClient();

  /** Shows the answer at once: the whole roster takes longer to come again. */
  async function change({ person: { id } }: Guest, patch: Schemas['PersonPatch']): Promise<void> {
    const person = await changePerson(id, patch);
    client.setQueryData(frontDeskQuery.queryKey, (rows) =>
      rows?.map((row) => (row.person.id === id ? { ...row, person } : row)),
    );
  }

  const arrival = useReportedWrite(outcome, async (guest: Guest) => {
    const checkedIn = !guest.person.checkedInAt;
    await change(guest, { checkedIn });
    return {
      message: `${guest.name} is ${checkedIn ? 'checked in' : 'no longer checked in'}.`,
      undo: () => change(guest, { checkedIn: !checkedIn }),
    };
  });
  const waiver = useReportedWrite(outcome, async (guest: Guest) => {
    await change(guest, { waiverAccepted: true });
    return {
      message: `${guest.name} has signed the waiver.`,
      undo: () => change(guest, { waiverAccepted: false }),
    };
  });
  return { toggleArrival: arrival.mutate, signWaiver: waiver.mutate };
}
