import { useQuery } from '@tanstack/react-query';
import { termsQuery } from '@/domain/competition/terms';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Awaiting, OfflineNotice } from '@/shared/ui/States';
import { PricesForm } from './prices/PricesForm';

export default function PricesScreen() {
  const terms = useQuery(termsQuery);
  return (
    <AdminPage
      title="Fees"
      lead="Fees are per person, not per couple. Saving changes every invoice, including those of dancers who have already registered."
    >
      <OfflineNotice />
      {terms.data ? <PricesForm saved={terms.data.prices} /> : <Awaiting query={terms} />}
    </AdminPage>
  );
}
