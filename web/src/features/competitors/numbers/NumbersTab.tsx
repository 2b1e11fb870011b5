import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import { Totals } from '@/shared/ui/Totals';
import { useOutcome } from '@/shared/ui/useOutcome';
import { useNumberPlan } from '../api';
import { RangeForm, useRangeForm } from './RangeForm';

type Order = 'name' | 'school';

export function NumbersTab() {
  const query = useNumberPlan();
  return query.data ? <Numbers plan={query.data} /> : <Awaiting query={query} />;
}

function Numbers({ plan }: { plan: Schemas['NumberPlan'] }) {
  const outcome = useOutcome();
  const range = useRangeForm(plan);
  const [order, setOrder] = useState<Order>('name');
  const [asking, setAsking] = useState<'reassign' | 'print'>();

  const assign = (afresh: boolean) =>
    unwrap(api.POST('/api/v1/numbers/assign', { body: { order, afresh } }));
  const reportGiven = ({ assigned }: { assigned: number }) =>
    outcome.report({ message: `Gave numbers to ${count(assigned, 'lead')}.` });
  const assigning = useWrite(() => assign(false), {
    refresh: entriesChanged,
    onDone: reportGiven,
    onFail: outcome.fail,
  });

  const { leads, unnumbered, printed } = plan;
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
      <RangeForm form={range} />
      <Section
        title="2. Assign them"
        lead={range.dirty ? 'Save the range first.' : 'A lead wears one number with every partner.'}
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
            <Button disabled={range.dirty || !unprinted} onClick={() => setAsking('reassign')}>
              Reassign
            </Button>
            <Button
              variant="primary"
              disabled={range.dirty || unnumbered === 0}
              busy={assigning.busy}
              onClick={() => assigning.run()}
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
      {asking === 'reassign' && (
        <ConfirmDialog
          title="Reassign the numbers?"
          submitLabel="Reassign"
          danger
          write={() => assign(true)}
          refresh={entriesChanged}
          onDone={reportGiven}
          onClose={close}
        >
          <p>
            Every lead gets a new number, in order of {order === 'name' ? 'last name' : 'school'},
            unless theirs is printed or has been danced in. This can’t be undone.
          </p>
        </ConfirmDialog>
      )}
      {asking === 'print' && (
        <ConfirmDialog
          title="Mark the numbers as printed?"
          submitLabel="Mark as printed"
          write={() => unwrap(api.POST('/api/v1/numbers/printed'))}
          refresh={entriesChanged}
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
        </ConfirmDialog>
      )}
    </>
  );
}
