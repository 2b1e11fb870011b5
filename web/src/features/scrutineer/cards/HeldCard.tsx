import { isUnderWay } from '@/domain/competition/schedule';
import type { Judge, Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { KeyButton } from '../keys/KeyButton';
import type { Action, Edits } from '../types';
import { countedCard, danceName, difference, numberLookup } from './cards';
import styles from './cards.module.css';

type Card = Schemas['CardReceipt'];

const REASONS: Record<NonNullable<Card['heldBecause']>, string> = {
  roundNotRunning: 'It arrived while the round was not running.',
  afterPosting: 'It arrived after the round was posted.',
  fieldChanged: 'The couples changed after it was marked.',
  notOnPanel: 'This judge was not on the panel.',
  againstPaper: 'A typed card was already counted.',
  otherDevice: 'It came from a different phone than the counted card.',
  replacedDevice:
    'It came from a phone that another has since replaced. Ask the judge if it stands.',
  revokedLink: 'It came through a link that was revoked, so it may not be the judge’s own.',
};

interface Props {
  card: Card;
  sheet: Sheet;
  judges: Judge[];
  action: Action;
  onReview: Edits['review'];
}

export function HeldCard({ card, sheet, judges, action, onReview }: Props) {
  const canScore = useCan('scrutineer');
  const judge = judges.find(({ id }) => id === card.judgeId);
  const numbersOn = ({ marks }: Card) => {
    const numbers = marks.map(numberLookup(sheet));
    return sheet.isFinal ? numbers : numbers.sort((a, b) => Number(a) - Number(b));
  };
  const countedNow = countedCard(sheet, card)?.card;
  const held = numbersOn(card);
  const counted = countedNow && numbersOn(countedNow);
  const title = `Held card: ${judge ? `${judge.letter} ${judge.name}` : 'a former judge'}, ${danceName(sheet, card)}`;
  const onPanel = sheet.panel.some(({ id }) => id === card.judgeId);
  const review = (accept: boolean) => action.run(() => onReview(card.id, accept));

  const line = (name: string, numbers: string[], others: string[] | undefined) => (
    <>
      <dt>{name}</dt>
      <dd>
        {numbers.length === 0 && 'Blank'}
        {numbers.map((number, index) => {
          const same =
            !others || (sheet.isFinal ? others[index] === number : others.includes(number));
          return same ? <span key={index}>{number} </span> : <mark key={index}>{number} </mark>;
        })}
      </dd>
    </>
  );

  return (
    <section className={styles.held} aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p>
          {card.heldBecause && REASONS[card.heldBecause]}{' '}
          <b>
            {counted
              ? difference(held, counted, sheet.isFinal)
              : 'No card is counted in its place.'}
          </b>
        </p>
        {!onPanel && <p>It cannot count, since this judge is not on the panel.</p>}
        <dl>
          {line('Held', held, counted)}
          {counted && line('Counted', counted, held)}
        </dl>
      </div>
      {canScore && (
        <div className={styles.verdict}>
          {onPanel && (isUnderWay(sheet) || sheet.state === 'posted') && (
            <KeyButton busy={action.busy} onPress={() => review(true)}>
              {sheet.state === 'posted' ? 'See what it would change' : 'Count this card'}
            </KeyButton>
          )}
          <KeyButton busy={action.busy} onPress={() => review(false)}>
            Set aside
          </KeyButton>
        </div>
      )}
    </section>
  );
}
