import { useProgramme } from '@/domain/competition/publicSite';
import { Awaiting } from '@/shared/ui/States';
import { OrganizersForm } from './OrganizersForm';

export function OrganizersTab() {
  const programme = useProgramme();
  if (!programme.data) return <Awaiting query={programme} />;
  return <OrganizersForm saved={programme.data.organizers} />;
}
