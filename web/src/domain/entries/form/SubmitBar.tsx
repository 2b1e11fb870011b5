import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { useMoney } from '@/domain/money/money';
import { Problems } from '@/shared/form/Problems';
import type { AnyForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Notice } from '@/shared/ui/States';
import styles from './form.module.css';
import type { Quoting } from './useQuote';

interface Props {
  quoting: Quoting;
  picked: number;
  /** The entries that the dancer already has, which the fee includes. */
  held: number;
  label: string;
  form: AnyForm;
}

/** Stays in view under the grid, so that a tap's price and warning show as it is made. */
export function SubmitBar({ quoting, picked, held, label, form }: Props) {
  const money = useMoney();
  const { quote, outdated } = quoting;
  const conflicts = new Set(quote?.conflicts.map(({ message }) => message));
  return (
    <div className={classes(styles.bar, picked > 0 && styles.following)}>
      {form.write.error ? (
        <Problems form={form} />
      ) : (
        conflicts.size > 0 && <Notice tone="bad">{[...conflicts].join(' ')}</Notice>
      )}
      <Warnings warnings={quote?.warnings ?? []} />
      <div className={styles.submit}>
        <p role="status" aria-label="Running total">
          {quote && (
            <b className={classes(outdated && styles.outdated)}>{money(quote.fee.total)}</b>
          )}{' '}
          {picked === 0 ? 'No events picked yet' : `for ${count(picked + held, 'event')}`}
          {picked > 0 && held > 0 && ' in all'}
        </p>
        <Button type="submit" variant="primary" busy={form.write.busy}>
          {label}
        </Button>
      </div>
    </div>
  );
}

/** A phone has room for one, so the newest comes first. */
function Warnings({ warnings }: { warnings: string[] }) {
  const [seen, setSeen] = useState<string[]>([]);
  const [all, setAll] = useState(false);
  const ordered = [
    ...new Set(warnings.filter((warning) => !seen.includes(warning))),
    ...seen.filter((warning) => warnings.includes(warning)),
  ];
  if (ordered.join() !== seen.join()) setSeen(ordered);
  if (ordered.length === 0) return null;
  return (
    <Notice tone="warn">
      <div className={styles.warnings}>
        {(all ? ordered : ordered.slice(0, 1)).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
        <small>
          It can still be entered; the organizers decide.{' '}
          {ordered.length > 1 && (
            <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
              {all ? 'Show less' : count(ordered.length - 1, 'more warning')}
            </button>
          )}
        </small>
      </div>
    </Notice>
  );
}
