import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '@/domain/site/site';
import { Badge, type Tone } from '@/shared/ui/Badge';
import type { Letter } from './letters';
import styles from './mail.module.css';

const STATES: Record<Letter['state'], { tone: Tone; word: string; advice?: string }> = {
  waiting: { tone: 'neutral', word: 'Sending' },
  retrying: { tone: 'warn', word: 'Delayed', advice: 'It will be tried again.' },
  sent: { tone: 'good', word: 'Sent' },
  refused: { tone: 'bad', word: 'Not delivered', advice: 'Check the address.' },
  givenUp: { tone: 'bad', word: 'Not delivered', advice: 'It is no longer being tried.' },
};

export function LetterBadge({ letter: { state } }: { letter: Letter }) {
  const route = useQuery(siteQuery).data?.mail;
  if (state === 'sent' && route === 'outbox') return <Badge tone="good">In the outbox</Badge>;
  if (state === 'waiting' && route === 'none') return <Badge tone="warn">No mail server</Badge>;
  return <Badge tone={STATES[state].tone}>{STATES[state].word}</Badge>;
}

/** What to do about a letter that has not gone, and why it has not. */
export function LetterCause({ letter: { state, cause } }: { letter: Letter }) {
  const { advice } = STATES[state];
  return (
    advice && (
      <p className={styles.cause}>
        {advice} <span>{cause}</span>
      </p>
    )
  );
}
