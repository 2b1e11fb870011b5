import { useLayoutEffect, useRef } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useSchedule } from '@/domain/competition/queries';
import { Awaiting, OfflineNotice } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { useWakeLock } from '@/shared/ui/useWakeLock';
import { useAwards } from './api';
import { Awards } from './Awards';
import { Floor } from './Floor';
import styles from './McScreen.module.css';
import { Recalls } from './Recalls';
import { useRecalls } from './useRecalls';

/** Three scripts, each on its own tab, so that news never moves the words being read. */
export default function McScreen() {
  useTitle('MC');
  useWakeLock();
  const [params] = useSearchParams();
  const schedule = useSchedule();
  const awards = useAwards();
  const recalls = useRecalls(schedule.data);

  const tabs = [
    { view: 'floor', name: 'Now and next', waiting: 0, noun: '' },
    { view: 'recalls', name: 'Recalls', waiting: recalls.toRead.length, noun: 'to read' },
    {
      view: 'awards',
      name: 'Awards',
      waiting: awards.data?.finals.filter(({ state }) => state === 'ready').length ?? 0,
      noun: 'ready',
    },
  ];
  const view = tabs.find((tab) => tab.view === params.get('view'))?.view ?? 'floor';
  const addressOf = (view: string) =>
    `?${new URLSearchParams({ ...Object.fromEntries(params), view })}`;

  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    page.current?.scrollIntoView();
  }, [view]);

  function script() {
    if (!schedule.data) return <Awaiting query={schedule} />;
    if (view === 'floor') return <Floor schedule={schedule.data} />;
    if (view === 'recalls') return <Recalls schedule={schedule.data} {...recalls} />;
    if (!awards.data) return <Awaiting query={awards} />;
    return <Awards schedule={schedule.data} finals={awards.data.finals} />;
  }

  return (
    <>
      <h1 className="visually-hidden">MC</h1>
      <nav className={styles.tabs} aria-label="Scripts">
        {tabs.map((tab) => (
          <Link
            key={tab.view}
            to={addressOf(tab.view)}
            replace
            aria-current={tab.view === view ? 'page' : undefined}
          >
            {tab.name}{' '}
            {tab.waiting > 0 && (
              <b>
                {tab.waiting} <span className="visually-hidden">{tab.noun}</span>
              </b>
            )}
          </Link>
        ))}
      </nav>
      <div ref={page} className={styles.page}>
        <OfflineNotice />
        {script()}
      </div>
    </>
  );
}
