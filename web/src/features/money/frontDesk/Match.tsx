import { useMoney } from '@/domain/money/money';
import { Badge } from '@/shared/ui/Badge';
import styles from './desk.module.css';
import { type Guest, shareOf } from './guests';

interface Props {
  id: string;
  guest: Guest;
  unsigned: boolean;
  selected: boolean;
  onChoose: () => void;
}

export function Match({ id, guest, unsigned, selected, onChoose }: Props) {
  const money = useMoney();
  const { name, person, payer } = guest;
  const share = shareOf(guest);
  return (
    <li id={id} role="option" aria-selected={selected} className={styles.match} onClick={onChoose}>
      <span className={styles.number}>{person.number}</span>
      <span className={styles.name}>
        {name} <small>{person.school}</small>
      </span>
      <span className={styles.badges}>
        {unsigned && <Badge tone="bad">No waiver</Badge>}
        {share > 0 &&
          (payer.kind === 'school' ? (
            <Badge>School owes</Badge>
          ) : (
            <Badge tone="warn">Owes {money(share)}</Badge>
          ))}
        {person.checkedInAt && <Badge tone="good">Checked in</Badge>}
      </span>
    </li>
  );
}
