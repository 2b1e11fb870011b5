import { count, dateRange } from '@/domain/competition/words';
import { LetterBadge } from '@/domain/mail/LetterState';
import { localDay } from '@/shared/time/localDay';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import type { Managed } from './api';
import styles from './CompetitionRow.module.css';
import { STATES } from './words';

export function CompetitionRow(props: { competition: Managed; onManage: () => void }) {
  const { fullName, slug, url, state, deleteAfter, startDate, endDate } = props.competition;
  const { owner, invitedOwner, invitationLetter, size, opened } = props.competition;
  return (
    <li className={styles.row}>
      <div className={styles.name}>
        <h3>{state === 'deleting' ? fullName : <a href={url}>{fullName}</a>}</h3>
        <p className={styles.detail}>
          {[slug, dateRange(startDate, endDate)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className={styles.state}>
        <Badge tone={STATES[state].tone}>{STATES[state].name}</Badge>
        {state === 'active' && !opened && <p className={styles.detail}>Not opened yet</p>}
        {deleteAfter && <p className={styles.detail}>Restorable until {localDay(deleteAfter)}</p>}
      </div>
      <div className={styles.owner}>
        <p>{owner ?? invitedOwner ?? <span className={styles.lacking}>No owner yet</span>}</p>
        {(owner ?? invitedOwner) && (
          <p className={styles.detail}>
            {!owner
              ? 'Invited to be owner'
              : invitedOwner
                ? `Owner; ${invitedOwner} is invited`
                : 'Owner'}
          </p>
        )}
        {invitationLetter && invitationLetter.state !== 'sent' && (
          <LetterBadge letter={invitationLetter} />
        )}
      </div>
      <div className={styles.size}>
        {size.dancers + size.events === 0 ? (
          <p className={styles.detail}>Empty</p>
        ) : (
          <>
            <p>
              {count(size.dancers, 'dancer')} · {count(size.entries, 'entry', 'entries')}
            </p>
            <p className={styles.detail}>
              {count(size.events, 'event')} · {count(size.rounds, 'round')}
            </p>
          </>
        )}
      </div>
      <Button size="small" aria-label={`Manage ${fullName}`} onClick={props.onManage}>
        Manage
      </Button>
    </li>
  );
}
