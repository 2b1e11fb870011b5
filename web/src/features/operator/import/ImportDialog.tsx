import { useState } from 'react';
import { AddressField } from '@/domain/platform/AddressField';
import { proposeSlug } from '@/domain/platform/slug';
import { Problem } from '@/shared/api/problem';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Choices } from '@/shared/ui/Choices';
import { classes } from '@/shared/ui/classes';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import { useFileChoice } from '@/shared/ui/useFileChoice';
import { consoleChanged } from '../api';
import { type Imported, importFile, type Step } from './api';
import styles from './import.module.css';

const MODES = [
  {
    value: false,
    name: 'As a new competition',
    help: 'At an address of its own, with no staff yet.',
  },
  {
    value: true,
    name: 'In place of the one it came from',
    help: 'After a day on a laptop. The address, owner and staff stay.',
  },
];

const WOULD_LOSE = ['changed_since_export', 'unrelated_archive'];
const HERE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const ZONES = [...new Set([HERE, ...Intl.supportedValuesOf('timeZone')])].sort();

interface Props {
  /** Called even if the dialog was closed meanwhile. */
  onImported: (imported: Imported, replaced: boolean) => void;
  onClose: () => void;
}

export function ImportDialog({ onImported, onClose }: Props) {
  const [file, setFile] = useState<File>();
  const [typedSlug, setSlug] = useState<string>();
  const [wantsReplace, setReplace] = useState(false);
  const [timeZone, setTimeZone] = useState(HERE);
  const [force, setForce] = useState(false);
  const [step, setStep] = useState<Step>();

  const isExport = /\.json$/i.test(file?.name ?? '');
  const replace = wantsReplace && !isExport;
  const slug = typedSlug ?? proposeSlug(file?.name.replace(/( \(\d+\))?\.\w+$/, '') ?? '');
  const form = useForm({
    saved: {},
    save: async () => {
      setStep(undefined);
      if (file)
        onImported(await importFile(file, { slug, replace, force, timeZone }, setStep), replace);
    },
    refresh: consoleChanged,
  });
  const { busy, error } = form.write;
  // Consent to overwrite holds only for the file and address that were refused.
  const edit =
    <T,>(set: (value: T) => void) =>
    (value: T) => {
      if (busy) return;
      form.clearErrors();
      setForce(false);
      set(value);
    };
  const choice = useFileChoice(edit(setFile), { accept: '.zip,.json', disabled: busy });
  const wouldLose = force || (error instanceof Problem && WOULD_LOSE.includes(error.code));

  return (
    <Dialog title="Import a competition" onClose={onClose}>
      <Form
        form={form}
        submitLabel={wouldLose ? 'Replace it anyway' : replace ? 'Replace' : 'Import'}
        closeLabel={busy ? 'Close' : 'Cancel'}
        danger={wouldLose}
        ready={file !== undefined && (force || !wouldLose)}
      >
        <div className={classes(styles.drop, choice.over && styles.over)} {...choice.target}>
          <input aria-label="File to import" {...choice.input} />
          <p>
            {file ? (
              <strong>{file.name}</strong>
            ) : (
              'A Floorcraft archive (.zip), or the export of a realtime database (.json)'
            )}
          </p>
          <Button size="small" data-autofocus disabled={busy} onClick={choice.choose}>
            {file ? 'Choose another' : 'Choose a file'}
          </Button>
        </div>
        {file && !isExport && (
          <Choices
            label="How to import it"
            value={replace}
            options={MODES}
            onChange={edit(setReplace)}
          />
        )}
        {file && <AddressField value={slug} error={form.error('slug')} onChange={edit(setSlug)} />}
        {isExport && (
          <SelectField
            label="Time zone"
            hint="Where it was held. The file does not say."
            value={timeZone}
            onChange={({ target }) => edit(setTimeZone)(target.value)}
          >
            {ZONES.map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </SelectField>
        )}
        {/* A checkbox, so that a double click on Replace cannot overwrite anything. */}
        {wouldLose && (
          <label className={styles.sure}>
            <input
              type="checkbox"
              checked={force}
              onChange={({ target }) => setForce(target.checked)}
            />
            Lose what {slug} holds now. This can’t be undone.
          </label>
        )}
        {busy && (
          <div className={styles.progress}>
            <progress aria-label="Import" max={100} value={step?.percent} />
            <p role="status">{step?.doing ?? 'Sending the file'}…</p>
          </div>
        )}
      </Form>
    </Dialog>
  );
}
