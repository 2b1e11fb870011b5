import { useRef } from 'react';
import { count } from '@/domain/competition/words';
import { moveRound } from '@/domain/scrutineering/actions';
import type { Judge, Sheet } from '@/domain/scrutineering/types';
import { type Action, useAction } from '@/domain/scrutineering/useAction';
import { useCan } from '@/shared/api/session';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { dancing } from '../cards/cards';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';
import { Step } from './Step';
import { type Setup, useSetup } from './useSetup';

interface Props {
  sheet: Sheet;
  judges: Judge[];
}

export function StartRound({
  sheet,
  judges,
  proposed,
  action,
}: Props & { proposed: string[]; action: Action }) {
  const canScore = useCan('scrutineer');
  const setup = useSetup(sheet, judges, proposed);
  const form = useRef<HTMLFormElement>(null);
  const size = setup.panel.length;
  const numbered = dancing(sheet).every(({ number }) => number !== null);
  const whenSeated = numbered
    ? `Ready to start with ${count(size, 'judge')}`
    : 'Every couple needs a number first';

  const save = (start: boolean) => {
    if (!form.current?.reportValidity()) return;
    action.run(async () => {
      await setup.save();
      if (start) await moveRound(sheet.id, 'start');
    });
  };

  return (
    <Step
      tone={size > 0 && numbered ? 'good' : undefined}
      title={size > 0 ? whenSeated : 'Choose the panel'}
      note={
        setup.proposing
          ? 'The last panel used is proposed.'
          : 'Starting opens the round on the judges’ phones.'
      }
      actions={
        <>
          {setup.unsaved && (
            <KeyButton
              size="medium"
              variant={canScore ? 'quiet' : 'primary'}
              busy={action.busy}
              onPress={() => save(false)}
            >
              {canScore ? 'Save for later' : 'Save'}
            </KeyButton>
          )}
          {canScore && (
            <KeyButton
              size="medium"
              variant="primary"
              shortcut="S"
              disabled={size === 0}
              busy={action.busy}
              onPress={() => save(true)}
            >
              Start round
            </KeyButton>
          )}
        </>
      }
    >
      <form
        ref={form}
        className={forms.form}
        onSubmit={(event) => event.preventDefault()}
        onKeyDown={({ key, target }) => {
          // Leaves the field, so that the start key works again.
          if ((key === 'Enter' || key === 'Escape') && target instanceof HTMLElement) target.blur();
        }}
      >
        <SetupFields sheet={sheet} judges={judges} setup={setup} />
      </form>
    </Step>
  );
}

export function SetupDialog({ sheet, judges, onClose }: Props & { onClose: () => void }) {
  const setup = useSetup(sheet, judges, []);
  const action = useAction([setup.panel, String(setup.recallSize)]);
  return (
    <FormDialog
      title={sheet.isFinal ? 'Panel' : 'Panel and recall'}
      busy={action.busy}
      refusal={action.refusal}
      submitLabel="Save"
      ready={setup.unsaved}
      onSubmit={() => action.run(setup.save, onClose)}
      onClose={onClose}
    >
      <SetupFields sheet={sheet} judges={judges} setup={setup} />
    </FormDialog>
  );
}

function SetupFields({ sheet, judges, setup }: Props & { setup: Setup }) {
  const size = (label: string, name: 'recallSize' | 'heats') => (
    <TextField
      label={label}
      type="number"
      min={1}
      required
      value={setup[name]}
      onChange={({ target }) => setup.edit({ [name]: target.value })}
    />
  );
  return (
    <>
      <fieldset className={forms.choices}>
        <legend>Panel</legend>
        {judges.map(({ id, letter, name }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={setup.panel.includes(id)}
              onChange={({ target }) =>
                setup.edit({
                  panel: target.checked
                    ? [...setup.panel, id]
                    : setup.panel.filter((other) => other !== id),
                })
              }
            />
            <b>{letter}</b> {name}
          </label>
        ))}
        {judges.length === 0 && <p className={forms.note}>This competition has no judges yet.</p>}
      </fieldset>
      {!sheet.isFinal && (
        <div className={forms.pair}>
          {size('Couples to recall', 'recallSize')}
          {sheet.state === 'initialized' && size('Heats', 'heats')}
        </div>
      )}
    </>
  );
}
