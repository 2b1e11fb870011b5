import { coupleNames, useEventCouples } from '@/domain/competition/couples';
import { isUnderWay } from '@/domain/competition/schedule';
import type { Judge, Round, Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { CardBoard } from '../cards/CardBoard';
import { HeldCard } from '../cards/HeldCard';
import { TypeCard } from '../paper/TypeCard';
import type { Opening } from '../rulings/form';
import { DropOffer, Ties } from '../rulings/Offers';
import { RulingDialog } from '../rulings/RulingDialog';
import { Corrections, Rulings } from '../rulings/Record';
import type { Action, Edits } from '../types';
import { Heats } from './Heats';
import { ManualRecall } from './ManualRecall';
import { Mismatch } from './Mismatch';
import { Scratches } from './Scratches';
import type { Tool } from './Tools';
import { Totals } from './Totals';
import { Unnumbered } from './Unnumbered';
import { Warnings } from './Warnings';

interface Props {
  round: Round;
  sheet: Sheet;
  judges: Judge[];
  edits: Edits;
  action: Action;
  /** In a correction: whom it would recall. */
  recalled?: number[];
  /** In a correction: each couple's names, those of a drafted walk-on too. */
  draftNameOf?: (number: number) => string;
  tool: Tool | undefined;
  onPick: (tool: Tool | undefined) => void;
}

/** A sheet's cards, rulings and totals, and the dialogs that change them. */
export function SheetDetails({
  round,
  sheet,
  judges,
  edits,
  action,
  recalled,
  draftNameOf,
  tool,
  onPick,
}: Props) {
  const canScore = useCan('scrutineer');
  const coupleOf = useEventCouples(round.eventId);
  const nameOf = draftNameOf ?? ((number: number) => coupleNames(coupleOf(number)));
  const close = () => onPick(undefined);
  const rule = (opening: Opening) => onPick({ rule: opening });

  return (
    <>
      {sheet.held.map((card) => (
        <HeldCard key={card.id} {...{ card, sheet, judges, action }} onReview={edits.review} />
      ))}
      <Mismatch {...{ sheet, nameOf, action }} onScratch={edits.scratch} />
      {sheet.state === 'initialized' && <Unnumbered sheet={sheet} />}
      <Warnings sheet={sheet} />
      {sheet.state === 'marked' && <Ties sheet={sheet} onRule={rule} />}
      {isUnderWay(sheet) && (
        <CardBoard sheet={sheet} onType={canScore ? (slot) => onPick({ type: slot }) : undefined} />
      )}
      {sheet.state === 'running' && <DropOffer sheet={sheet} onRule={rule} />}
      <Rulings sheet={sheet} action={action} onUndo={edits.undoRuling} />
      <Corrections sheet={sheet} />
      {sheet.final || (sheet.recall && sheet.cards.length > 0) ? (
        <Totals sheet={sheet} nameOf={nameOf} />
      ) : (
        <Heats sheet={sheet} nameOf={nameOf} />
      )}

      {typeof tool === 'object' &&
        ('type' in tool ? (
          <TypeCard sheet={sheet} first={tool.type} onCard={edits.card} onClose={close} />
        ) : (
          <RulingDialog
            sheet={sheet}
            opening={tool.rule}
            nameOf={nameOf}
            onRule={edits.rule}
            onClose={close}
          />
        ))}
      {tool === 'scratch' && (
        <Scratches sheet={sheet} nameOf={nameOf} onScratch={edits.scratch} onClose={close} />
      )}
      {tool === 'manual' && (
        <ManualRecall sheet={sheet} recalled={recalled} onRecall={edits.recall} onClose={close} />
      )}
    </>
  );
}
