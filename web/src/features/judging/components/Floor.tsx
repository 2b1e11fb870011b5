import { useEffect, useState } from 'react';
import { useNewBuild } from '@/shared/api/keptPages';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import type { Phone } from '../api/phone';
import type { DeviceState } from '../device/store';
import { alertBeside } from '../marking/alerts';
import { choose, follow, FOLLOWING } from '../marking/follow';
import { roundsInHand } from '../marking/progress';
import type { JudgeFloor } from '../types';
import { Overview } from './Overview';
import { RoundScreen } from './RoundScreen';

interface Props {
  phone: Phone;
  floor: JudgeFloor;
  device: DeviceState;
  staysAwake: boolean;
}

/** Follows the floor: the round to be marked, or else the overview. */
export function Floor({ phone, floor, device, staysAwake }: Props) {
  const { store } = phone;
  const offline = useConnectionStatus() === 'offline';

  const [lastFocus, setFocus] = useState(() => choose(store.position?.roundId ?? null, []));
  const rounds = roundsInHand(floor, device, lastFocus.chosen ? lastFocus.roundId : null);
  const focus = follow(lastFocus, rounds);
  if (focus !== lastFocus) setFocus(focus);

  useEffect(() => {
    if (focus.roundId === null) store.keepPosition(null);
  }, [focus.roundId, store]);

  const current = rounds.find(({ round }) => round.id === focus.roundId);
  // Marks that the disk refused would not outlive a reload.
  useNewBuild(!current && !device.storageFailing);

  return current ? (
    <RoundScreen
      key={current.round.id}
      phone={phone}
      progress={current}
      device={device}
      alert={alertBeside(current, rounds, device, offline)}
      onLeave={() => setFocus(choose(null, rounds))}
      onFinish={() => setFocus(FOLLOWING)}
    />
  ) : (
    <Overview
      phone={phone}
      floor={floor}
      rounds={rounds}
      device={device}
      staysAwake={staysAwake}
      onOpen={(roundId, danceId) => {
        store.keepPosition({ roundId, danceId, page: 0 });
        setFocus(choose(roundId, rounds));
      }}
    />
  );
}
