import type { Sheet } from '@/domain/scrutineering/types';
import { numberLookup, wantingSlot } from '../cards/cards';
import { KeyButton } from '../keys/KeyButton';
import type { Opening } from './form';
import styles from './rulings.module.css';

interface Props {
  sheet: Sheet;
  onRule: (opening: Opening) => void;
}

const LIST = new Intl.ListFormat('en-GB');

export function Ties({ sheet, onRule }: Props) {
  const numbersIn = (tie: string[]) =>
    tie.map(numberLookup(sheet)).sort((a, b) => Number(a) - Number(b));
  return sheet.ties.map((tie) => (
    <p key={tie.join()} className={styles.tie}>
      If the chairman has {LIST.format(numbersIn(tie))} dance again:
      <KeyButton onPress={() => onRule({ kind: 'danceOff', tie })}>Enter a dance-off</KeyButton>
    </p>
  ));
}

export function DropOffer({ sheet, onRule }: Props) {
  const slot = wantingSlot(sheet);
  if (!slot || sheet.cards.length === 0) return null;
  return (
    <p className={styles.offer}>
      If a card can’t be had or put right:
      <KeyButton variant="quiet" onPress={() => onRule({ kind: 'droppedCard', ...slot })}>
        Drop a card
      </KeyButton>
    </p>
  );
}
