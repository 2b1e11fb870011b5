import { useState } from 'react';
import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { type Person, useDuplicates } from '../api';
import common from '../competitors.module.css';
import { nameOf } from '../words';
import { Comparison } from './Comparison';
import { MergeDialog } from './MergeDialog';

type Pair = Schemas['LikelyDuplicate'];

const MOST_SHOWN = 25;

function dismiss({ first, second }: Pair) {
  const body = { personId: first.id, otherPersonId: second.id };
  return unwrap(api.POST('/api/v1/duplicates/dismiss', { body }));
}

const namesOf = ({ first, second }: Pair) => `${nameOf(first)} and ${nameOf(second)}`;

export function DuplicatesTab() {
  const query = useDuplicates();
  const outcome = useOutcome();
  const [merging, setMerging] = useState<{ person: Person; into: Person }>();
  const dismissing = useWrite(dismiss, {
    refresh: entriesChanged,
    onFail: outcome.fail,
    onDone: (_, pair) =>
      outcome.report({
        message: `${namesOf(pair)} stay apart. You can still merge them from either one’s page.`,
      }),
  });
  if (!query.data) return <Awaiting query={query} />;

  return (
    <>
      {outcome.view}
      {query.data.length === 0 ? (
        <Empty title="No likely duplicates">
          When two partners each enter the same dancer, the two records appear here.
        </Empty>
      ) : (
        <p className={common.note}>
          Someone entered twice gets two numbers and pays twice. Keep the better record, and the
          other’s entries move to it.
        </p>
      )}
      {query.data.slice(0, MOST_SHOWN).map((pair) => (
        <Section
          key={pair.first.id + pair.second.id}
          title={namesOf(pair)}
          lead={pair.reason}
          actions={
            <Button size="small" busy={dismissing.busy} onClick={() => dismissing.run(pair)}>
              They are two people
            </Button>
          }
        >
          <Comparison {...pair} onKeep={(into, person) => setMerging({ into, person })} />
        </Section>
      ))}
      {query.data.length > MOST_SHOWN && (
        <p className={common.note}>
          {query.data.length - MOST_SHOWN} more will follow as you settle these.
        </p>
      )}
      {merging && (
        <MergeDialog
          {...merging}
          onDone={(message) => outcome.report({ message })}
          onClose={() => setMerging(undefined)}
        />
      )}
    </>
  );
}
