import { useSearchParams } from 'react-router';
import { isReadOnly, useCompetition } from '@/domain/competition/queries';
import { ExportButton } from '@/domain/entries/ExportButton';
import { SheetImport } from '@/domain/sheets/SheetImport';
import { AdminPage } from '@/shared/ui/AdminPage';
import { ButtonLink } from '@/shared/ui/Button';
import { OfflineNotice } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { useClaims, useDuplicates, useRoster, useUnconfirmed } from './api';
import { CaptainsTab } from './captains/CaptainsTab';
import { ClaimsTab } from './claims/ClaimsTab';
import styles from './competitors.module.css';
import { DancersTab } from './dancers/DancersTab';
import { DuplicatesTab } from './duplicates/DuplicatesTab';
import { FlagsTab } from './flags/FlagsTab';
import { NumbersTab } from './numbers/NumbersTab';
import { UnconfirmedTab } from './unconfirmed/UnconfirmedTab';

const TABS = [
  { key: 'dancers', name: 'Dancers', Tab: DancersTab },
  { key: 'unconfirmed', name: 'Unconfirmed', Tab: UnconfirmedTab },
  { key: 'flags', name: 'Flags', Tab: FlagsTab },
  { key: 'duplicates', name: 'Duplicates', Tab: DuplicatesTab },
  { key: 'claims', name: 'Claims', Tab: ClaimsTab },
  { key: 'numbers', name: 'Numbers', Tab: NumbersTab },
  { key: 'captains', name: 'Captains', Tab: CaptainsTab },
  { key: 'import', name: 'Import', Tab: SheetImport },
] as const;

/** The dancers can still be read in an archive, and it is where earlier entries are claimed. */
const OPEN_IN_ARCHIVE = ['dancers', 'claims'];

/** How much waits for a decision, by tab. */
function useWaiting(): Partial<Record<(typeof TABS)[number]['key'], number>> {
  const flags = useRoster().data?.flatMap((row) => row.flags);
  return {
    unconfirmed: useUnconfirmed().data?.length,
    flags: flags?.filter(({ waivedBecause }) => waivedBecause === null).length,
    duplicates: useDuplicates().data?.length,
    claims: useClaims().data?.length,
  };
}

export default function CompetitorsAdminScreen() {
  const readOnly = isReadOnly(useCompetition().data);
  const [params] = useSearchParams();
  const waiting = useWaiting();
  const open = TABS.find(({ key }) => key === params.get('tab')) ?? TABS[0];

  return (
    <AdminPage
      title="Competitors"
      actions={
        <>
          <ExportButton />
          {!readOnly && (
            <ButtonLink variant="primary" to="/admin/competitors/add-competitor">
              Add a competitor
            </ButtonLink>
          )}
        </>
      }
    >
      <Tabs
        label="Competitor lists"
        align="start"
        tabs={TABS.map(({ key, name }) => ({
          to: `?tab=${key}`,
          name: waiting[key] ? `${name} (${waiting[key]})` : name,
          current: key === open.key,
        }))}
      />
      <OfflineNotice />
      <fieldset className={styles.stack} disabled={readOnly && !OPEN_IN_ARCHIVE.includes(open.key)}>
        <open.Tab />
      </fieldset>
    </AdminPage>
  );
}
