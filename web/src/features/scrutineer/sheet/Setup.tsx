import { useRef } from 'react';
import { count } from '@/domain/competition/words';
import { moveRound } from '@/domain/scrutineering/actions';
import type { Judge, Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { Form } from '@/shared/form/Form';
import { Problems } from '@/shared/form/Problems';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { dancing } from '../cards/cards';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';
import { PanelChoices } from './PanelChoices';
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
  dependsOn,
}: Props & { proposed: string[]; dependsOn: unknown }) {
  const canScore = useCan('scrutineer');
  const starting = useRef(false);
  const setup = useSetup(sheet, judges, {
    proposed,
    dependsOn,
    afterSave: () => starting.current && moveRound(sheet.id, 'start'),
  });
  const { form } = setup;
  const element = useRef<HTMLFormElement>(null);
  const size = setup.panel.length;
  const numbered = dancing(sheet).every(({ number }) => number !== null);
  const whenSeated = numbered
    ? `Ready to start with ${count(size, 'judge')}`
    : 'Every couple needs a number first';
  const conflicted = form.conflicts.length > 0;

  function save(start: boolean): void {
    if (!element.current?.reportValidity()) return;
    starting.current = start;
    form.submit();
  }

  function overwrite(): void {
    starting.current = false;
    form.overwrite();
  }

  return (
    <Step
      tone={conflicted ? 'warn' : size > 0 && numbered ? 'good' : undefined}
      title={
        conflicted ? 'Choose which version to keep' : size > 0 ? whenSeated : 'Choose the panel'
      }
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
              disabled={conflicted}
              busy={form.write.busy}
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
              disabled={size === 0 || conflicted}
              busy={form.write.busy}
              onPress={() => save(true)}
            >
              Start round
            </KeyButton>
          )}
        </>
      }
    >
      <form
        ref={element}
        className={forms.form}
        onSubmit={(event) => event.preventDefault()}
        onKeyDown={({ key, target }) => {
          // Leaves the field, so that the start key works again.
          if ((key === 'Enter' || key === 'Escape') && target instanceof HTMLElement) target.blur();
        }}
      >
        <SetupFields sheet={sheet} judges={judges} setup={setup} />
        <Problems form={{ ...form, overwrite }} />
      </form>
    </Step>
  );
}

export function SetupDialog({ sheet, judges, onClose }: Props & { onClose: () => void }) {
  const setup = useSetup(sheet, judges, { onDone: onClose });
  return (
    <Dialog title={sheet.isFinal ? 'Panel' : 'Panel and recall'} onClose={onClose}>
      <Form form={setup.form} ready={setup.unsaved}>
        <SetupFields sheet={sheet} judges={judges} setup={setup} />
      </Form>
    </Dialog>
  );
}

function SetupFields({ sheet, judges, setup }: Props & { setup: Setup }) {
  const size = (label: string, name: 'recallSize' | 'heats') => (
    <TextField label={label} type="number" min={1} required {...setup.form.field(name)} />
  );
  return (
    <>
      <PanelChoices judges={judges} panel={setup.panel} onSeat={setup.seat} />
      {setup.form.conflicts.includes('panel') && (
        <p className={forms.note}>
          The saved panel is now {sheet.panel.map(({ letter }) => letter).join(', ') || 'empty'}.
        </p>
      )}
      {!sheet.isFinal && (
        <div className={forms.pair}>
          {size('Couples to recall', 'recallSize')}
          {sheet.state === 'initialized' && size('Heats', 'heats')}
        </div>
      )}
    </>
  );
}
