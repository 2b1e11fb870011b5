import type { ReactNode } from 'react';
import { messageOf } from '@/shared/api/problem';
import { saveFile } from '@/shared/api/saveFile';
import { useWrite } from '@/shared/form/useWrite';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { Notice } from '@/shared/ui/States';
import styles from './ExportDialog.module.css';
import { useCompetition } from './queries';

const FORMATS = [
  { format: 'xlsx', name: 'Excel' },
  { format: 'csv', name: 'CSV' },
] as const;

interface ExportChoice<List> {
  list: List;
  format: (typeof FORMATS)[number]['format'];
}

interface Props<List> {
  title: string;
  lists: readonly { list: List; name: string; help: string }[];
  fetchFile: (choice: ExportChoice<List>) => Promise<Blob>;
  /** Where a list can be printed. */
  printPath?: (list: List) => string;
  onClose: () => void;
  children?: ReactNode;
}

/** Offers each of a competition's lists as a spreadsheet. */
export function ExportDialog<List extends string>(props: Props<List>) {
  const { title, lists, fetchFile, printPath, onClose, children } = props;
  const slug = useCompetition().data?.slug ?? 'competition';
  const saving = useWrite(
    async (choice: ExportChoice<List>) =>
      saveFile(await fetchFile(choice), `${slug}-${choice.list}.${choice.format}`),
    { queue: 'export' },
  );

  return (
    <Dialog title={title} onClose={onClose} actions={<CloseButton>Close</CloseButton>}>
      {children}
      <ul className={styles.lists} aria-busy={saving.busy}>
        {lists.map(({ list, name, help }) => (
          <li key={list}>
            <p>
              <strong>{name}</strong> <small>{help}</small>
            </p>
            <span className={styles.buttons}>
              {printPath && (
                <ButtonLink size="small" aria-label={`Print ${name}`} to={printPath(list)}>
                  Print
                </ButtonLink>
              )}
              {FORMATS.map(({ format, name: formatName }) => (
                <Button
                  key={format}
                  size="small"
                  aria-label={`${name} as ${formatName}`}
                  onClick={() => saving.run({ list, format })}
                >
                  {formatName}
                </Button>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {saving.busy && <Notice>Preparing the file…</Notice>}
      {saving.answer && <Notice tone="good">Downloaded {saving.answer}.</Notice>}
      {saving.error && <Notice tone="bad">{messageOf(saving.error)}</Notice>}
    </Dialog>
  );
}
