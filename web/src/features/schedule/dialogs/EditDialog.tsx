import { type ReactNode, useEffect, useRef } from 'react';
import { PlainForm } from '@/shared/form/PlainForm';
import { Dialog } from '@/shared/ui/Dialog';
import type { Edit } from '../plan/api';
import { Forecast } from './Forecast';
import { useEditWrite } from './useEditWrite';

interface Props {
  title: string;
  submitLabel: string;
  /** What the form amounts to; undefined while it is incomplete or unchanged. */
  edit: Edit | undefined;
  danger?: boolean;
  /** For an edit that is too much work to try out at every keystroke. */
  noForecast?: boolean;
  /** Another edit on offer, such as removing what the form sets. */
  extra?: (save: (edit: Edit) => void) => ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A form for one edit, which shows what it would do to the finish before it is saved. */
export function EditDialog(props: Props) {
  const { title, submitLabel, edit, danger, noForecast, extra, onClose, children } = props;
  const write = useEditWrite(onClose);

  // With nothing to fill in, Enter should accept.
  const forecast = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const form = forecast.current?.closest('form');
    if (write.busy || form?.querySelector('input, select')) return;
    form?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }, [write.busy]);

  return (
    <Dialog title={title} onClose={onClose}>
      <PlainForm
        onSubmit={() => edit && write.run(edit)}
        write={write}
        submitLabel={submitLabel}
        danger={danger}
        ready={edit !== undefined}
        extra={extra?.(write.run)}
      >
        {children}
        {!noForecast && (
          <div ref={forecast}>
            <Forecast edit={edit} paused={write.busy} />
          </div>
        )}
      </PlainForm>
    </Dialog>
  );
}
