import { count } from '@/domain/competition/words';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Round, Sheet } from '@/domain/scrutineering/types';
import { liveEdits } from '../api/actions';
import { missingSlots } from '../cards/cards';
import { KeyButton } from '../keys/KeyButton';
import type { Action } from '../types';
import { Post } from './Post';
import { Release } from './Release';
import { StartNext } from './StartNext';
import { Step } from './Step';

interface Props {
  sheet: Sheet;
  action: Action;
  next: Round | undefined;
  open: (roundId: string) => void;
}

export function NextStep({ sheet, action, next, open }: Props) {
  const openNext = (variant: 'primary' | 'quiet') =>
    next && (
      <KeyButton
        size="medium"
        variant={variant}
        shortcut="N"
        title={titleOf(next)}
        onPress={() => open(next.id)}
      >
        {variant === 'primary' ? `Next: ${titleOf(next)}` : 'Next round'}
      </KeyButton>
    );

  if (sheet.state === 'running') {
    const missing = missingSlots(sheet);
    const faulty = sheet.cards.flatMap(({ card, fault }) => (fault ? card : []));
    const late = sheet.panel.filter(({ id }) =>
      [...missing, ...faulty].some(({ judgeId }) => judgeId === id),
    );
    const total = sheet.panel.length * sheet.slots.length;
    const who = late.map(({ letter, name }) => (late.length > 3 ? letter : `${name} (${letter})`));
    if (missing.length === 0) {
      return (
        <Step
          tone="warn"
          title={`${count(faulty.length, 'card needs', 'cards need')} correcting`}
          note={`Ask ${who.join(', ')} to send again, or type it in.`}
          actions={openNext('quiet')}
        />
      );
    }
    return (
      <Step
        title={`Waiting for ${who.join(', ')}`}
        note={`${total - missing.length - faulty.length} of ${count(total, 'card')} in.`}
        actions={openNext('quiet')}
      />
    );
  }
  if (sheet.state === 'empty' && sheet.couples.length > 0) {
    const everyone = sheet.couples.map(({ entryId }) => entryId);
    return (
      <Step
        tone="warn"
        title="Every couple is scratched"
        note="Nothing is lost: restored couples have their heats and marks again."
        actions={
          <>
            {openNext('quiet')}
            <KeyButton
              size="medium"
              variant="primary"
              busy={action.busy}
              onPress={() => action.run(() => liveEdits(sheet).scratch(everyone, false))}
            >
              Restore all
            </KeyButton>
          </>
        }
      />
    );
  }
  const unreleased = sheet.placings.some(({ released }) => !released);
  if (sheet.held.length > 0 && (sheet.state === 'marked' || unreleased)) {
    return (
      <Step
        tone="warn"
        title={`${count(sheet.held.length, 'held card')} to review`}
        note={`${unreleased ? 'Placings can be released' : 'The round can be posted'} once each is counted or set aside.`}
      />
    );
  }
  if (sheet.state === 'marked') return <Post sheet={sheet} action={action} />;

  const nextButtons = (variant: 'primary' | 'quiet') =>
    next && (
      <>
        {openNext(variant)}
        {sheet.state !== 'empty' && <StartNext next={next} action={action} open={open} />}
      </>
    );
  if (unreleased) {
    return <Release sheet={sheet} action={action} next={next} nextButtons={nextButtons('quiet')} />;
  }
  return <Step {...outcome(sheet)} actions={nextButtons('primary')} />;
}

function outcome({ state, isFinal, recall, manualReason }: Sheet): { title: string; note: string } {
  if (state === 'empty')
    return {
      title: 'No couples yet',
      note: 'They come from the entries, or when the round before is posted.',
    };
  if (state === 'skipped')
    return { title: 'Skipped', note: 'Every couple goes on to the next round.' };
  if (isFinal) return { title: 'Released', note: 'Every placing is public.' };
  return {
    title: `Posted: ${recall?.rows.filter(({ recalled }) => recalled).length} recalled`,
    note: manualReason ? `Recalled by hand: ${manualReason}` : 'The recall is public.',
  };
}
