import { useProgramme } from '@/domain/competition/publicSite';
import { Awaiting } from '@/shared/ui/States';
import { OrganisersForm } from './OrganisersForm';

export function OrganisersTab() {
  const programme = useProgramme();
  if (!programme.data) return <Awaiting query={programme} />;
  return <OrganisersForm saved={programme.data.organizers} />;
}
