import { useDeferredValue, useRef } from 'react';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { TextAreaField } from '@/shared/ui/Field';
import { Markdown } from '@/shared/ui/Markdown';
import { Empty } from '@/shared/ui/States';
import { SettingsForm } from '../form/SettingsForm';
import { type Format, FORMATS, formatted } from './formats';
import { type PageKind, promptsLeft } from './outlines';
import { EditConflict } from './EditConflict';
import styles from './pages.module.css';
import { usePageForm } from './usePageForm';

export function PageEditor({ kind, page }: { kind: PageKind; page: Schemas['Page'] }) {
  const form = usePageForm(page);
  const { markdown } = form.values;
  const previewed = useDeferredValue(markdown);
  const editor = useRef<HTMLTextAreaElement>(null);
  const prompts = promptsLeft(kind, markdown);

  function apply(format: Format) {
    const area = editor.current;
    if (!area) return;
    const { value, selectionStart, selectionEnd } = area;
    const { start, end, replacement } = formatted(value, selectionStart, selectionEnd, format);
    area.focus();
    area.setSelectionRange(start, end);
    // Deprecated, but the only way of inserting that the browser's own undo can take back.
    document.execCommand('insertText', false, replacement);
    const after = format.after?.length ?? 0;
    area.setSelectionRange(start + format.before.length, start + replacement.length - after);
  }

  return (
    <SettingsForm
      form={form}
      submitLabel="Publish"
      extra={
        prompts > 0 && (
          <p className={styles.caution}>
            {count(prompts, 'prompt')} in [square brackets] left to fill in or delete.
          </p>
        )
      }
    >
      {form.conflicts.length > 0 && (
        <EditConflict
          theirs={page.markdown}
          onCombine={() => form.resolve({ markdown: `${page.markdown.trimEnd()}\n\n${markdown}` })}
        />
      )}
      <div className={styles.editor}>
        <div className={styles.source}>
          <div role="group" aria-label="Formatting" className={styles.strip}>
            {FORMATS.map((format) => (
              <Button key={format.name} size="small" variant="quiet" onClick={() => apply(format)}>
                {format.name}
              </Button>
            ))}
          </div>
          <TextAreaField
            ref={editor}
            label={`Text of the ${kind.name} page`}
            hideLabel
            placeholder="Write here. The buttons above add headings, lists and links."
            hint={kind.help}
            {...form.field('markdown')}
          />
        </div>
        <section aria-label="Preview" className={styles.preview}>
          <div className={styles.strip}>
            <h2 className="eyebrow">Preview</h2>
            <a href={kind.path} target="_blank" rel="noreferrer">
              Open the public page
            </a>
          </div>
          <div className={styles.sheet}>
            {previewed.trim() ? (
              <Markdown source={previewed} />
            ) : (
              <Empty
                as="h3"
                title="Nothing here yet"
                action={
                  <Button variant="primary" onClick={() => form.set({ markdown: kind.outline })}>
                    Start from an outline
                  </Button>
                }
              >
                What you write appears here as the public will see it.
              </Empty>
            )}
          </div>
        </section>
      </div>
    </SettingsForm>
  );
}
