import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSchedule } from '@/domain/competition/queries';
import { useRegistration } from '@/domain/entries/useRegistration';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading } from '@/shared/ui/Page';
import { SearchField } from '@/shared/ui/Search';
import { Empty } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { useTitle } from '@/shared/ui/useTitle';
import styles from './lists.module.css';

const LISTS = [
  { to: '/entries', name: 'Entries' },
  { to: '/competitors', name: 'Competitors' },
  { to: '/TBAList', name: 'TBA list' },
];

/** The frame that the three lists share. */
export function ListPage({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  const path = useLocation().pathname.toLowerCase();
  const tabs = LISTS.map((tab) => ({ ...tab, current: path.startsWith(tab.to.toLowerCase()) }));
  return (
    <Page narrow>
      <div className={styles.stack}>
        <PageHeading eyebrow="Who is dancing" title={title} />
        <Tabs label="Lists" tabs={tabs} />
        {children}
      </div>
      <p className={styles.foot}>
        Entered already? <Link to="/updateEntries">Change your entries</Link>
      </p>
    </Page>
  );
}

interface SearchProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  /** How much is listed, which is read out as it changes. */
  tally: string;
  /** Further filters. */
  children?: ReactNode;
}

export function Search({ tally, children, ...input }: SearchProps) {
  return (
    <div role="search" className={styles.search}>
      <SearchField {...input} />
      {children}
      <p role="status">{tally}</p>
    </div>
  );
}

export function NoMatch({ onClear }: { onClear: () => void }) {
  return (
    <Empty title="Nobody matches" action={<Button onClick={onClear}>Clear the search</Button>}>
      Try fewer words, or part of a name.
    </Empty>
  );
}

/** Offered only while it leads somewhere. */
export function RegisterLink() {
  const open = useRegistration().data?.open;
  const hasEvents = Boolean(useSchedule().data?.events.length);
  return open && hasEvents ? <ButtonLink to="/register">Register</ButtonLink> : null;
}

export function NobodyYet() {
  return (
    <Empty title="No entries yet" action={<RegisterLink />}>
      Dancers appear here once their entries are confirmed.
    </Empty>
  );
}
