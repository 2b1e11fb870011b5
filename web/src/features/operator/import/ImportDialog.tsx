import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { AddressField } from '@/domain/platform/AddressField';
import { proposeSlug } from '@/domain/platform/slug';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { Problem } from '@/shared/api/problem';
import { Button } from '@/shared/ui/Button';
import { Choices } from '@/shared/ui/Choices';
import { classes } from '@/shared/ui/classes';
import { SelectField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { useFileChoice } from '@/shared/ui/useFileChoice';
import { importFile, type Step } from './api';
import styles from './import.module.css';
import { ImportReport } from './ImportReport';

const WAYS = [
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

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [file, setFile] = useState<File>();
  const [typedSlug, setSlug] = useState<string>();
  const [wantsReplace, setReplace] = useState(false);
  const [timeZone, setTimeZone] = useState(HERE);
  const [sure, setSure] = useState(false);
  const [step, setStep] = useState<Step>();

  const isExport = /\.json$/i.test(file?.name ?? '');
  const replace = wantsReplace && !isExport;
  const slug = typedSlug ?? proposeSlug(file?.name.replace(/( \(\d+\))?\.\w+$/, '') ?? '');
  const run = useMutation({
    mutationFn: (sent: { file: File; force: boolean }) =>
      importFile(sent.file, { slug, replace, force: sent.force, timeZone }, setStep),
    onMutate: () => setStep(undefined),
  });
  // Leave to overwrite is for the very file and address that were refused.
  const edit =
    <T,>(set: (value: T) => void) =>
    (value: T) => {
      if (run.isPending) return;
      run.reset();
      setSure(false);
      set(value);
    };
  const choice = useFileChoice(edit(setFile), { accept: '.zip,.json', disabled: run.isPending });
  const force = run.error instanceof Problem && WOULD_LOSE.includes(run.error.code);

  if (run.data) return <ImportReport imported={run.data} replaced={replace} onClose={onClose} />;
  return (
    <FormDialog
      title="Import a competition"
      submitLabel={force ? 'Replace it anyway' : replace ? 'Replace' : 'Import'}
      closeLabel={run.isPending ? 'Close' : 'Cancel'}
      danger={force}
      ready={file !== undefined && (sure || !force)}
      busy={run.isPending}
      refusal={formError(run.error, ['slug'])}
      onSubmit={() => file && run.mutate({ file, force })}
      onClose={onClose}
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
        <Button size="small" data-autofocus disabled={run.isPending} onClick={choice.choose}>
          {file ? 'Choose another' : 'Choose a file'}
        </Button>
      </div>
      {file && !isExport && (
        <Choices
          label="How to import it"
          value={replace}
          options={WAYS}
          onChange={edit(setReplace)}
        />
      )}
      {file && (
        <AddressField value={slug} error={fieldErrors(run.error).slug} onChange={edit(setSlug)} />
      )}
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
      {/* Or the second half of a double click would do it. */}
      {force && (
        <label className={styles.sure}>
          <input
            type="checkbox"
            checked={sure}
            onChange={({ target }) => setSure(target.checked)}
          />
          Lose what {slug} holds now. This can’t be undone.
        </label>
      )}
      {run.isPending && (
        <div className={styles.progress}>
          <progress aria-label="Import" max={100} value={step?.percent} />
          <p role="status">{step?.doing ?? 'Sending the file'}…</p>
        </div>
      )}
    </FormDialog>
  );
}
