import { useSearchParams } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { useDraftNames } from '@/shared/form/drafts';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Awaiting, OfflineNotice } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { ArchiveTab } from './archive/ArchiveTab';
import { DetailsTab } from './details/DetailsTab';
import { EligibilityTab } from './eligibility/EligibilityTab';
import { FloorTab } from './floor/FloorTab';
import { OrganizersTab } from './organizers/OrganizersTab';
import { PagesTab } from './pages/PagesTab';
import { RegistrationTab } from './registration/RegistrationTab';
import { SchoolsTab } from './schools/SchoolsTab';
import styles from './settings.module.css';

const TABS = [
  { key: 'details', name: 'Details', Tab: DetailsTab },
  { key: 'registration', name: 'Registration', Tab: RegistrationTab },
  { key: 'eligibility', name: 'Eligibility', Tab: EligibilityTab },
  { key: 'pages', name: 'Pages', Tab: PagesTab },
  { key: 'organizers', name: 'Organizers', Tab: OrganizersTab },
  { key: 'schools', name: 'Schools', Tab: SchoolsTab },
  { key: 'floor', name: 'Floor', Tab: FloorTab },
  { key: 'archive', name: 'Archive', Tab: ArchiveTab },
] as const;

export default function SettingsScreen() {
  const competition = useCompetition();
  const [params] = useSearchParams();
  const drafts = useDraftNames();
  const open = TABS.find(({ key }) => key === params.get('tab')) ?? TABS[0];

  return (
    <AdminPage title="Settings">
      <div className={styles.tabs}>
        <Tabs
          label="Kinds of setting"
          align="start"
          tabs={TABS.map(({ key, name }) => ({
            to: `?tab=${key}`,
            name: drafts.some((draft) => draft.startsWith(key)) ? `${name} (unsaved)` : name,
            current: key === open.key,
          }))}
        />
      </div>
      <OfflineNotice />
      {competition.data ? (
        <open.Tab competition={competition.data} />
      ) : (
        <Awaiting query={competition} />
      )}
    </AdminPage>
  );
}
