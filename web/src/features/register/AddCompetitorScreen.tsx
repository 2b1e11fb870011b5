import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { EntryFormView } from '@/domain/entries/EntryFormView';
import { fullName } from '@/domain/entries/words';
import { useMoney } from '@/domain/money/money';
import type { Schemas } from '@/shared/api/types';
import { AdminPage } from '@/shared/ui/AdminPage';
import { ButtonLink } from '@/shared/ui/Button';
import { OfflineNotice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import styles from './register.module.css';

export default function AddCompetitorScreen() {
  const money = useMoney();
  const outcome = useOutcome();
  const [added, setAdded] = useState(0);

  function onEntered({ person, entries, fee }: Schemas['DancerFile']) {
    const events = count(entries.length, 'event');
    outcome.report({ message: `Added ${fullName(person)}: ${events}, ${money(fee.total)}.` });
    setAdded(added + 1);
  }

  return (
    <AdminPage
      title="Add a competitor"
      lead="They are entered at once, whether or not registration is open."
      actions={<ButtonLink to="/admin/competitors">All competitors</ButtonLink>}
    >
      <OfflineNotice />
      <div className={styles.column}>
        {outcome.view}
        <EntryFormView key={added} mode="admin" onEntered={onEntered} />
      </div>
    </AdminPage>
  );
}
