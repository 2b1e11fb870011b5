import { queries } from '@/shared/api/queries';
import { ButtonAnchor } from '@/shared/ui/Button';
import { Empty } from '@/shared/ui/States';

export function RehearsalStaff() {
  const realUrl = queries.useQuery('get', '/api/v1/rehearsal').data?.realUrl;
  return (
    <Empty
      title="A rehearsal has the real competition’s staff"
      action={
        realUrl && (
          <ButtonAnchor href={`${realUrl}/admin/staff`}>Change the staff there</ButtonAnchor>
        )
      }
    >
      Whoever has a role or an API token there has it here too, for just as long.
    </Empty>
  );
}
