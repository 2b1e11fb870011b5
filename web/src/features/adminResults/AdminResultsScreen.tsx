import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { count } from '@/domain/competition/words';
import { SCRUTINY_STREAM, useLiveStream } from '@/domain/live/connection';
import { type DeskResults, staffResultsQuery } from '@/domain/scrutineering/results';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, OfflineNotice } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { EventPage } from './EventPage';
import { ExportResults } from './ExportResults';
import { Finals } from './Finals';
import { Publicity } from './Publicity';
import { Schools } from './Schools';

const TABS = [
  { tab: '', name: 'Finals', View: Finals },
  { tab: 'schools', name: 'School standings', View: Schools },
  { tab: 'public', name: 'What is public', View: Publicity },
] as const;

function summary({ events }: DeskResults): string {
  const released = events.filter((event) => event.released).length;
  return `${count(events.length, 'final')} posted, ${released} released.`;
}

export default function AdminResultsScreen() {
  useLiveStream(SCRUTINY_STREAM);
  const query = useQuery(staffResultsQuery);
  const [params] = useSearchParams();
  const [exporting, setExporting] = useState(false);
  const results = query.data;
  const current = TABS.find(({ tab }) => tab === params.get('tab')) ?? TABS[0];
  const eventKey = params.get('event');
  if (results && eventKey) {
    return <EventPage event={results.events.find(({ key }) => key === eventKey)} />;
  }

  return (
    <AdminPage
      title="Results"
      lead={results && summary(results)}
      actions={<Button onClick={() => setExporting(true)}>Print or download</Button>}
    >
      <OfflineNotice />
      <Tabs
        label="Results"
        align="start"
        tabs={TABS.map(({ tab, name }) => ({
          to: tab ? `?tab=${tab}` : '?',
          name,
          current: tab === current.tab,
        }))}
      />
      {results ? <current.View results={results} /> : <Awaiting query={query} />}
      {exporting && <ExportResults onClose={() => setExporting(false)} />}
    </AdminPage>
  );
}
