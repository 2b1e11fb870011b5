import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useLayoutEffect } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { count } from '@/domain/competition/words';
import { DancerPanel } from '@/domain/entries/DancerPanel';
import { teamQuery } from '@/domain/entries/queries';
import { ToVouchFor } from '@/domain/entries/waiting/ToVouchFor';
import { fullName } from '@/domain/entries/words';
import { InvoiceView } from '@/domain/money/InvoiceView';
import { useMoney } from '@/domain/money/money';
import { SheetImport } from '@/domain/sheets/SheetImport';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { PageHeading } from '@/shared/ui/Page';
import { Awaiting, Empty } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { AddDancer } from './AddDancer';
import { ClosedNotice } from './ClosedNotice';
import { Dancers } from './Dancers';
import { teamPath, type View } from './paths';
import styles from './team.module.css';
import { TeamRequests } from './TeamRequests';

const VIEWS: { view?: View; name: string }[] = [
  { name: 'Dancers' },
  { view: 'add', name: 'Add one' },
  { view: 'sheet', name: 'Sheet' },
  { view: 'invoice', name: 'Invoice' },
];

interface Props {
  schoolId: string;
  name: string;
  admin: boolean;
  /** The control for switching teams. */
  children: ReactNode;
}

export function Team({ schoolId, name, admin, children }: Props) {
  const query = useQuery(teamQuery(schoolId));
  const [params] = useSearchParams();
  const view = VIEWS.find((tab) => tab.view === params.get('view'))?.view;
  const dancerId = params.get('dancer');
  const tabs = VIEWS.map((tab) => ({
    name: tab.name,
    to: teamPath(schoolId, tab.view && { view: tab.view }),
    current: tab.view === view,
  }));

  // A dancer is opened from far down the list.
  useLayoutEffect(() => {
    if (dancerId) window.scrollTo(0, 0);
  }, [dancerId]);

  return (
    <div className={styles.stack}>
      <PageHeading eyebrow="Team" title={name}>
        {query.data && query.data.people.length > 0 && <TeamSummary team={query.data} />}
      </PageHeading>
      {children}
      <Tabs label="Team" tabs={tabs} />
      {!admin && !dancerId && view !== 'invoice' && <ClosedNotice />}
      {query.data ? (
        <Body team={query.data} view={view} dancerId={dancerId} admin={admin} />
      ) : (
        <Awaiting query={query} />
      )}
    </div>
  );
}

function TeamSummary({ team: { people, invoice } }: { team: Schemas['Team'] }) {
  const money = useMoney();
  const balance = invoice?.balance ?? 0;
  const owed = balance > 0 ? `${money(balance)} to pay` : 'nothing to pay';
  return `${count(people.length, 'dancer')} · ${owed}`;
}

interface BodyProps {
  team: Schemas['Team'];
  view: View | undefined;
  dancerId: string | null;
  admin: boolean;
}

function Body({ team, view, dancerId, admin }: BodyProps) {
  const navigate = useNavigate();
  const { schoolId, invoice } = team;
  const viewer = admin ? 'admin' : 'captain';
  const opened = team.people.find(({ person }) => person.id === dancerId)?.person;

  if (view === 'add') return <AddDancer team={team} mode={viewer} />;
  if (view === 'sheet') {
    return <SheetImport schoolId={schoolId} onDone={() => void navigate(teamPath(schoolId))} />;
  }
  if (view === 'invoice') {
    return invoice ? (
      <section className={styles.paper}>
        <header>
          <h2>Invoice {invoice.reference}</h2>
          <Button size="small" onClick={() => window.print()}>
            Print
          </Button>
        </header>
        <InvoiceView invoice={invoice} />
      </section>
    ) : (
      <Empty title="No invoice yet">It is drawn up as your dancers are entered.</Empty>
    );
  }
  if (!opened) {
    return (
      <>
        {/* An admin can vouch for anyone, and does so under Competitors. */}
        {!admin && <ToVouchFor />}
        <TeamRequests team={team} admin={admin} />
        <Dancers team={team} />
      </>
    );
  }
  return (
    <>
      <Link to={teamPath(schoolId)} className={styles.back}>
        All dancers
      </Link>
      <h2 className={styles.name}>{fullName(opened)}</h2>
      <DancerPanel key={opened.id} personId={opened.id} viewer={viewer} />
    </>
  );
}
