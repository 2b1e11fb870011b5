import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useParams } from 'react-router';
import { timesFrom } from '@/domain/competition/queries';
import { WholeTimes } from '@/domain/floor/time';
import { useJudgesApp } from '@/domain/judging/judgesApp';
import { api, unwrap } from '@/shared/api/client';
import { Awaiting } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { useWakeLock } from '@/shared/ui/useWakeLock';
import { type Phone, phoneOf } from './api/phone';
import { useFloor } from './api/useFloor';
import { useHeartbeat } from './api/useHeartbeat';
import { useLink } from './api/useLink';
import { useQueue } from './api/useQueue';
import { Floor } from './components/Floor';
import { LockedOut } from './components/LockedOut';
import type { DeviceState } from './device/store';
import styles from './JudgeScreen.module.css';

const judgeTimesQuery = (judgeId: string) =>
  timesFrom(['judge', judgeId], (atLeast) =>
    unwrap(
      api.GET('/api/v1/judges/{judgeId}/times', {
        params: { path: { judgeId }, query: { atLeast } },
      }),
    ),
  );

export default function JudgeScreen() {
  const { judgeId = '' } = useParams();
  const times = useMemo(() => judgeTimesQuery(judgeId), [judgeId]);
  useJudgesApp();

  // On the root too, so that the browser's own bars and overscroll are dark.
  useEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = 'dark';
    return () => void delete root.dataset.theme;
  }, []);

  return (
    <main data-theme="dark" className={styles.screen}>
      <WholeTimes value={times}>
        <Judging key={judgeId} phone={phoneOf(judgeId)} />
      </WholeTimes>
    </main>
  );
}

function Judging({ phone }: { phone: Phone }) {
  const link = useLink(phone);
  const device = useSyncExternalStore(phone.store.subscribe, phone.store.getState);
  useQueue(phone);

  return link === 'opening' || link === 'usable' ? (
    <Admitted phone={phone} device={device} usable={link === 'usable'} />
  ) : (
    <LockedOut status={link} phone={phone} device={device} />
  );
}

function Admitted({
  phone,
  device,
  usable,
}: {
  phone: Phone;
  device: DeviceState;
  usable: boolean;
}) {
  const { floor, query } = useFloor(phone, usable);
  const staysAwake = useWakeLock();
  useHeartbeat(phone, usable);
  useTitle(floor ? `Judge ${floor.judge.letter}` : 'Judge');

  if (!floor) {
    return (
      <>
        <h1 className="visually-hidden">Judging</h1>
        <Awaiting query={query} />
      </>
    );
  }
  return <Floor phone={phone} floor={floor} device={device} staysAwake={staysAwake} />;
}
