import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import { Totals } from '@/shared/ui/Totals';
import { useOutcome } from '@/shared/ui/useOutcome';
import { WriteDialog } from '@/shared/ui/WriteDialog';
import { numbersQuery, useWrite } from '../api';
import { type RangeDraft, RangeForm } from './RangeForm';

type Order = 'name' | 'school';

export function NumbersTab() {
  const query = useQuery(numbersQuery);
  const outcome = useOutcome();
  const [range, setRange] = useState<RangeDraft>();
  const [order, setOrder] = useState<Order>('name');
  const [asking, setAsking] = useState<'deal' | 'print'>();

  const assign = (afresh: boolean) =>
    unwrap(api.POST('/api/v1/numbers/assign', { body: { order, afresh } }));
  const reportGiven = ({ assigned }: { assigned: number }) =>
    outcome.report({ message: `Gave numbers to ${count(assigned, 'lead')}.` });
  const assigning = useWrite(() => assign(false), reportGiven);
  if (!query.data) return <Awaiting query={query} />;

  const { leads, unnumbered, printed } = query.data;
  const totals = [
    { name: 'Leads', value: leads },
    { name: 'No number', value: unnumbered },
    { name: 'Printed', value: printed },
  ];
  const unprinted = leads - unnumbered > printed;
  const close = () => setAsking(undefined);

  return (
    <>
      <Totals totals={totals} />
      {outcome.view}
      <RangeForm plan={query.data} draft={range} onDraft={setRange} />
      <Section
        title="2. Deal them"
        lead={range ? 'Save the range first.' : 'A lead wears one number with every partner.'}
        actions={
          <>
            <SelectField
              label="Order"
              hideLabel
              value={order}
              onChange={({ target }) => setOrder(target.value as Order)}
            >
              <option value="name">By last name</option>
              <option value="school">By school</option>
            </SelectField>
            <Button disabled={Boolean(range) || !unprinted} onClick={() => setAsking('deal')}>
              Deal again
            </Button>
            <Button
              variant="primary"
              disabled={Boolean(range) || unnumbered === 0}
              busy={assigning.isPending}
              onClick={() =>
                assigning.mutate(undefined, {
                  onError: (error) => outcome.refuse(messageOf(error)),
                })
              }
            >
              Assign numbers
            </Button>
          </>
        }
      />
      <Section
        title="3. Print them"
        lead="Here, or export the competitors for a print shop. Then mark them so that they stay put."
        actions={
          <>
            <ButtonLink to="/print-sheets?what=numbers">Print back numbers</ButtonLink>
            <Button disabled={!unprinted} onClick={() => setAsking('print')}>
              Mark as printed
            </Button>
          </>
        }
      />
      {asking === 'deal' && (
        <WriteDialog
          title="Deal the numbers again?"
          submitLabel="Deal again"
          danger
          write={() => assign(true)}
          onSettled={registryChanged}
          onDone={reportGiven}
          onClose={close}
        >
          <p>
            Every lead gets a new number, in order of {order === 'name' ? 'last name' : 'school'},
            unless theirs is printed or has been danced in. This can’t be undone.
          </p>
        </WriteDialog>
      )}
      {asking === 'print' && (
        <WriteDialog
          title="Mark the numbers as printed?"
          submitLabel="Mark as printed"
          write={() => unwrap(api.POST('/api/v1/numbers/printed'))}
          onSettled={registryChanged}
          onDone={(plan) =>
            outcome.report({
              message: `${count(plan.printed, 'number is', 'numbers are')} printed.`,
            })
          }
          onClose={close}
        >
          <p>
            Every number given so far is locked. After this, one changes only if you choose to
            reprint it on that dancer’s page.
          </p>
        </WriteDialog>
      )}
    </>
  );
}
