import { useSettings } from '@/domain/competition/queries';
import { Breakable } from '@/shared/ui/Breakable';
import { LevelIcon } from './LevelIcon';
import styles from './RoundTitle.module.css';

interface Props {
  round: { name: string; scheduleIndex: number };
  event: { name: string; level: string };
  /** Leaves out the round's name, for a layout that shows it elsewhere. */
  eventOnly?: boolean;
}

/** "12 ● Bronze Waltz · Final", inline: the index and the icon as the settings have them. */
export function RoundTitle({ round, event, eventOnly }: Props) {
  const settings = useSettings();
  return (
    <>
      {settings?.showScheduleIndex && (
        <>
          <span className={styles.index}>{indexText(round.scheduleIndex)}</span>{' '}
        </>
      )}
      {settings && !settings.hideLevelIcons && <LevelIcon level={event.level} />}
      <Breakable>{event.name}</Breakable>
      {!eventOnly && <span className={styles.round}> · {round.name}</span>}
    </>
  );
}

/** Rounds added between others halve the gap each time: 12.5, 12.25, 12.125. */
export const indexText = (scheduleIndex: number) => String(Number(scheduleIndex.toFixed(3)));
