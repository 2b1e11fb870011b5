import { useQuery } from '@tanstack/react-query';
import { useCompetition } from '@/domain/competition/queries';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Awaiting } from '@/shared/ui/States';
import { staffQuery } from './api';
import { Invitations } from './Invitations';
import { Members } from './Members';
import { RehearsalStaff } from './RehearsalStaff';
import { Tokens } from './Tokens';

export default function StaffScreen() {
  const staff = useQuery(staffQuery);
  const isRehearsal = useCompetition().data?.practice === 'rehearsal';
  return (
    <AdminPage
      title="Staff"
      lead="Who can sign in, and what they may do. Judges get links instead, under Officials."
    >
      {isRehearsal ? (
        <RehearsalStaff />
      ) : staff.data ? (
        <>
          <Invitations invitations={staff.data.invitations} />
          <Members {...staff.data} />
          <Tokens />
        </>
      ) : (
        <Awaiting query={staff} />
      )}
    </AdminPage>
  );
}
